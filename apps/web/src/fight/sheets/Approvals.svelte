<!-- @component The sheets that cannot fight until the GM, or a vote, has approved them. -->
<script lang="ts">
  import { useArena } from '../context.svelte.ts';

  const arena = useArena();

  const waiting = $derived(
    arena.everybody.filter(({ approver, approved }) => approver === 'gm' && !approved),
  );
</script>

{#each waiting as { id, name } (id)}
  <div class="notice info row" role="group" aria-label="{name}'s sheet">
    <p>
      <b>{name}</b>'s sheet is waiting for
      {arena.mayRule ? 'you' : 'approval'}.
    </p>
    {#if arena.mayRule}
      <div class="row nowrap">
        <button
          type="button"
          class="btn small"
          onclick={() => (arena.dialog = { name: 'sheet', id })}
        >
          Read it
        </button>
        <button
          type="button"
          class="btn primary small"
          onclick={() => arena.send({ type: 'sheet.approve', character: id })}
        >
          Approve
        </button>
      </div>{/if}
  </div>
{/each}

<style>
  .notice {
    padding: var(--space-2) var(--space-3);
  }

  p {
    flex: 1 1 7rem;
    overflow-wrap: anywhere;
  }
</style>
