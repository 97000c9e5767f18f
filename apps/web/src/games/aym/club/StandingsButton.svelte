<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { useTable } from '../../../table/context.ts';

  const table = useTable();
  const panel = { label: 'Standings', icon: ListOrdered, load: () => import('./Standings.svelte') };
</script>

{#if table.connection}
  <button
    type="button"
    class="btn ghost icon small off-stream"
    aria-label="Standings"
    title="Standings"
    onclick={() => (table.panel = panel)}
  >
    <ListOrdered />
  </button>
{/if}
