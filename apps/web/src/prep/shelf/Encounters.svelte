<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { describeFoes } from '@roundkeeper/rules/prep';
  import Empty from '../../ui/Empty.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Item from './Item.svelte';

  const workshop = useWorkshop();
  const { shelf } = workshop;
</script>

{#if shelf.encounters.length === 0}
  <Empty
    icon={Swords}
    title="No saved encounters yet"
    text="Line up some foes under Encounter, and give them a name."
  />
{:else}
  <ul class="grid" aria-label="Saved encounters" style:--column="22rem">
    {#each shelf.encounters as { id, item } (id)}
      <Item
        {id}
        {item}
        detail={describeFoes(item.foes)}
        action="Open"
        onaction={() => workshop.open({ id, item })}
      />
    {/each}
  </ul>
{/if}
