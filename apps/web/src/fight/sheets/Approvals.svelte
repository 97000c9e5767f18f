<!-- @component The sheets that cannot fight yet, with a button for whoever has to agree to them. -->
<script lang="ts">
  import { awaitsApproval, opponentsOf, type Seen } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';

  const arena = useArena();
  const { table } = arena;

  const waiting = $derived(
    arena.everybody.filter((each) => awaitsApproval(arena.view, each, each.approver)),
  );

  function verdictOn(combatant: Seen) {
    const { seat, gm } = table.viewer;
    if (table.readOnly || seat === null) return undefined;
    if (gm || (combatant.approver === 'gm' && arena.mayRule)) {
      return { type: 'sheet.approve', label: 'Approve' } as const;
    }
    const isAsked =
      combatant.approver === 'opponents' &&
      opponentsOf(arena.view, combatant).includes(seat) &&
      !combatant.acceptedBy?.includes(seat);
    return isAsked ? ({ type: 'sheet.accept', label: 'Accept' } as const) : undefined;
  }
</script>

{#each waiting as combatant (combatant.id)}
  {const { id, name, approver } = $derived(combatant)}
  {const verdict = $derived(verdictOn(combatant))}
  <div class="notice info row" role="group" aria-label="{name}'s sheet">
    <p>
      <b>{name}</b>'s sheet is waiting for
      {verdict ? 'you' : approver === 'gm' ? 'approval' : 'the other side to accept it'}.
    </p>
    {#if verdict}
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
          onclick={() => arena.send({ type: verdict.type, character: id })}
        >
          {verdict.label}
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
