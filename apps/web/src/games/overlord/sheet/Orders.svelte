<!-- @component What a player settles ahead of time for a character, and the GM's quick rulings on it. -->
<script lang="ts">
  import {
    declarationOf,
    isDead,
    statOf,
    type SeenFighter,
  } from '@roundkeeper/rules/games/overlord';
  import { useArena } from '../../../fight/context.svelte.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { isMine, useOverlord } from '../table.ts';

  let { fighter }: { fighter: SeenFighter } = $props();

  const ORDERS = [
    { value: 'ask', label: 'Ask me' },
    { value: 'save', label: 'Save me' },
    { value: 'never', label: 'Never' },
  ] as const;

  const table = useOverlord();
  const arena = useArena();
  const { id: character, sheet, standingOrder = 'ask', foe } = $derived(fighter);
  const isOwn = $derived(isMine(table, fighter));

  const kinds = $derived([
    { value: 'physical', label: `Physical (${statOf(fighter, 'evasion')})` },
    { value: 'other', label: `Other (${statOf(fighter, 'special')})` },
  ] as const);

  // Left open, the sheet would hide the vote or the request that follows.
  function invent() {
    dialogs.open({ name: 'invent', by: character });
    arena.dialog = undefined;
  }
</script>

{#if isOwn}
  <div class="grid" style:--column="20rem">
    <div class="stack" style:--gap="var(--space-1)">
      <Segmented
        label="Declared action"
        options={kinds}
        value={declarationOf(fighter)}
        onchange={(kind) => table.send({ type: 'action.declare', character, kind })}
      />
      <small class="muted">
        A physical action acts on Evasion and any other on Special, highest first. A change counts
        from the next round.
      </small>
    </div>
    <div class="stack" style:--gap="var(--space-1)">
      <Segmented
        label="When a class could stop a knockout"
        options={ORDERS}
        value={standingOrder}
        onchange={(order) => table.send({ type: 'order.stand', character, order })}
      />
      <small class="muted">
        “Save me” spends the cheapest class that is sure to do it, and still asks about an ally.
        Your summons follow the same order.
      </small>
    </div>
  </div>
{/if}

{#if !table.readOnly}
  <div class="row">
    {#if isOwn}
      <button type="button" class="btn small" onclick={invent}> Invent a move </button>
    {/if}
    {#if sheet && foe && table.mayRule}
      <button
        type="button"
        class="btn small"
        aria-pressed={sheet.minion ?? false}
        onclick={() =>
          table.send({
            type: 'sheet.edit',
            character,
            sheet: { ...sheet, minion: !sheet.minion },
            base: sheet,
          })}
      >
        Minion
      </button>
    {/if}
    {#if isDead(fighter, table.view.rules)}
      <button
        type="button"
        class="btn small"
        onclick={() => table.send({ type: 'dead.raise', character })}
      >
        {table.viewer.gm ? 'Resurrect' : 'Ask for a resurrection'}
      </button>
    {/if}
  </div>
{/if}
