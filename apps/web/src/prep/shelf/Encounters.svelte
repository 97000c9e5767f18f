<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { SavedEncounter } from '@roundkeeper/rules/prep';
  import Empty from '../../ui/Empty.svelte';
  import { rollCall } from '../wording.ts';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Item from './Item.svelte';

  const workshop = useWorkshop();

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
      <Item {id} {item} detail={rollCall(item.foes)} action="Open" onaction={() => open(item)} />
    {/each}
  </ul>
{/if}
