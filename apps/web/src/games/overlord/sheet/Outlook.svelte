<!-- @component What a sheet comes to in play, and where it breaks the limits on building one. -->
<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import {
    chanceUnder,
    gearBonus,
    levelOf,
    notation,
    rowFor,
    ROWS,
    warningsOn,
    type AttackStat,
    type Sheet,
  } from '@roundkeeper/rules/games/overlord';
  import Figures from './Figures.svelte';
  import StatChart from './StatChart.svelte';

  let { sheet }: { sheet: Sheet } = $props();

  const level = $derived(levelOf(sheet));
  const { check, levels } = $derived(ROWS[rowFor(level)]);

  const chance = (stat: AttackStat) =>
    percent(chanceUnder(sheet.stats[stat] + gearBonus(sheet.gear, stat), check));
</script>

{#each warningsOn(sheet) as warning, index (index)}
  <p class="notice warn">{warning}.</p>
{/each}
<StatChart stats={sheet.stats} {level} />
<h3 class="eyebrow">Chance to hit</h3>
<Figures
  figures={{ Weapons: chance('physAtk'), Spells: chance('magAtk'), Special: chance('special') }}
/>
<p class="muted">
  <small>
    Levels {levels} roll {notation(check)} and need less than the stat. The target may still avoid it.
  </small>
</p>
