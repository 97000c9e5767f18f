<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { SavedEncounter } from '@roundkeeper/rules/prep';
  import Confirm from '../../ui/Confirm.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { rollCall } from '../wording.ts';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Item from './Item.svelte';

  const workshop = useWorkshop();

  let wanted = $state.raw<SavedEncounter>();

  function ask(encounter: SavedEncounter) {
    if (workshop.draft.isUnsaved) wanted = encounter;
    else open(encounter);
  }

  function open(encounter: SavedEncounter) {
    workshop.draft.load(encounter);
    workshop.tab = 'encounter';
  }
</script>

{#if workshop.encounters.length === 0}
  <Empty
    icon={Swords}
    title="No saved encounters yet"
    text="Line up some foes under Encounter, and give them a name."
  />
{:else}
  <ul class="grid" aria-label="Saved encounters" style:--column="22rem">
    {#each workshop.encounters as { id, ...item } (id)}
      <Item {id} {item} detail={rollCall(item.foes)} action="Open" onaction={() => ask(item)} />
    {/each}
  </ul>
{/if}

{#if wanted}
  <Confirm
    title="Open {wanted.name}?"
    action="Discard and open"
    onconfirm={() => wanted && open(wanted)}
    onclose={() => (wanted = undefined)}
  >
    It takes the place of a line-up that is not saved: {rollCall(workshop.draft.foes)}.
  </Confirm>
{/if}
