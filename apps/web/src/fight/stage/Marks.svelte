<!-- @component The chips that say what state a combatant is in. -->
<script lang="ts">
  import { roundsLeft, underWay, type Condition, type Seen } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';

  let { combatant }: { combatant: Seen } = $props();

  const arena = useArena();
  const { table, screens } = arena;
  const { id, owner, down, hidden, veiled, benched, automatic, conditions } = $derived(combatant);
  const isAway = $derived(arena.interactive && owner !== null && !table.isOnline(owner));

  const nextPhase = $derived(Math.max(0, ...(combatant.sheet?.phases ?? []).map(({ at }) => at)));

  // As when an undo has gone back to before its player joined.
  const hasNoPlace = $derived(
    underWay(arena.view) && !down && !hidden && !benched && !arena.fight?.order.includes(id),
  );

  /** In two parts, of which a narrow place shows only the first. */
  function duration(condition: Condition): [left: string, unit: string] | [] {
    const rounds = roundsLeft(arena.view, condition);
    if (rounds === undefined || condition.untilTurn) return [];
    return rounds === 1 ? [' · last', ' round'] : [` · ${rounds}`, ' rounds'];
  }
</script>

{#if down}<span class="chip bad">{screens.down(arena.view, combatant)}</span>{/if}
{#if combatant.phase}<span class="chip bad">Phase {combatant.phase.number}</span>{/if}
{#if nextPhase > 0 && !down}
  <span class={['chip', { secret: table.viewer.gm }]}>Next phase at {nextPhase}%</span>
{/if}
{#if hidden}<span class="chip secret">Hidden</span>{/if}
{#if veiled}<span class="chip secret">Veiled</span>{/if}
{#if benched}<span class="chip">Sitting out</span>{/if}
{#if hasNoPlace}<span class="chip">Joins next round</span>{/if}
{#if isAway}<span class="chip">Away</span>{/if}
{#if automatic && (owner !== null || table.viewer.gm)}<span class="chip">Auto</span>{/if}
{#each conditions as condition (condition.name)}
  {const [left, unit] = $derived(duration(condition))}
  <span class="chip warn" title="{condition.name}{left}{unit}">
    <span class="truncate">{condition.name}</span>
    {#if left}<span class="left">{left}<span class="unit">{unit}</span></span>{/if}
  </span>
{/each}
{#if screens.Badges}<screens.Badges {id} />{/if}

<style>
  .left {
    flex: none;
  }
</style>
