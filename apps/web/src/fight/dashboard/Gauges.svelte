<!-- @component A combatant's health and other pools, each a bar and a number to type over. -->
<script lang="ts">
  import { keepsNumbers, type Seen } from '@roundkeeper/rules/encounter';
  import Bar from '../../ui/Bar.svelte';
  import DraftNumber from '../../ui/DraftNumber.svelte';
  import { useArena } from '../context.svelte.ts';
  import Health from '../stage/Health.svelte';

  let { combatant }: { combatant: Seen } = $props();

  const arena = useArena();
  const { screens, table } = arena;
  const { id, name, health, maxHealth } = $derived(combatant);

  const setHealth = (to: number) => arena.send({ type: 'health.set', character: id, health: to });

  /**
   * Sent as a change, so that two people who adjust at once both count. But damage and healing are
   * announced, and what is typed over a secret number has to stay secret.
   */
  function adjustHealth(change: number, result: number) {
    if (keepsNumbers(combatant)) return setHealth(result);

    const type = change > 0 ? 'health.heal' : 'health.damage';
    return arena.send({ type, characters: [id], amount: Math.abs(change) });
  }
</script>

<div class="gauge">
  <small class="label muted">{screens.health}</small>
  {#if health !== undefined}
    <DraftNumber
      label="{screens.health} of {name}"
      value={health}
      max={maxHealth}
      oncommit={setHealth}
      onadjust={adjustHealth}
    />
    <small class="most muted numeric">/{maxHealth}</small>
  {/if}
  <span class="meter"><Health {combatant} bare /></span>
</div>
{#each screens.pools?.(combatant) ?? [] as { label, value, max, set } (label)}
  <div class="gauge other">
    <small class="label muted">{label}</small>
    <DraftNumber
      label="{label} of {name}"
      {value}
      {max}
      disabled={!set}
      oncommit={(to) => set && table.send(set(to))}
    />
    <span class="meter"><Bar {label} {value} {max} tone="info" bare /></span>
  </div>
{/each}

<style>
  .gauge {
    --width: 2.6rem;

    display: flex;
    align-items: center;
    gap: 2px;

    :global(input) {
      min-height: 1.5rem;
      padding: 0;
      border-color: var(--line);
      border-radius: calc(var(--radius-sm) - 2px);
      font-size: var(--text-sm);
    }
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .other :global(input) {
    color: var(--info);
  }
</style>
