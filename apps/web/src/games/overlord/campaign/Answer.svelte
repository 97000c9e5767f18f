<!-- @component One character's try at the check that is called for, with its odds. -->
<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import {
    ACTIVE_STATS,
    challengeChance,
    STAT_NAMES,
    STAT_SUITS,
    type ActiveStat,
    type Call,
    type SeenFighter,
  } from '@roundkeeper/rules/games/overlord';
  import Menu from '../../../ui/Menu.svelte';
  import { useOverlord } from '../table.ts';

  let { call, fighter, named }: { call: Call; fighter: SeenFighter; named: boolean } = $props();

  const table = useOverlord();
  const label = $derived(`Roll for ${named ? fighter.name : 'it'}`);

  const odds = (stat: ActiveStat) => percent(challengeChance(fighter, stat, call.difficulty) ?? 0);
  const roll = (stat: ActiveStat) =>
    table.send({ type: 'check.answer', character: fighter.id, stat });

  const items = $derived(
    ACTIVE_STATS.map((stat) => ({
      label: `${STAT_SUITS[stat]} (${STAT_NAMES[stat]}) · ${odds(stat)}`,
      onselect: () => roll(stat),
    })),
  );
</script>

{#if call.stat}
  {const stat = $derived(call.stat)}
  <button type="button" class="btn primary small" onclick={() => roll(stat)}>
    {label} · {odds(stat)}
  </button>
{:else}
  <Menu {label} {items} class="btn primary small">{label}</Menu>
{/if}
