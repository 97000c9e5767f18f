<script lang="ts">
  import {
    levelOf,
    OVERLORD_LIMITS,
    pointsIn,
    STAT_NAMES,
    statBudget,
    statCap,
    STATS,
    statsFor,
    type Sheet,
    type Stat,
  } from '@roundkeeper/rules/games/overlord';
  import Stepper from '../../../ui/Stepper.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const USES: Record<Stat, string> = {
    hp: 'Sets Vitality',
    mp: 'Sets Mana',
    physAtk: 'Hits with weapons',
    physDef: 'Soaks up weapons',
    evasion: 'Dodges, and acts early',
    magAtk: 'Hits with spells',
    magDef: 'Soaks up spells',
    resistance: 'Avoids the undodgeable',
    special: 'Everything else',
  };

  const level = $derived(levelOf(sheet));
  const spent = $derived(pointsIn(sheet.stats));
</script>

<div class="row spread">
  <p class="muted"><small>At level {level}, a stat tops out at {statCap(level)}.</small></p>
  <button
    type="button"
    class="btn small"
    disabled={spent === 0 || spent === statBudget(level)}
    onclick={() => (sheet.stats = statsFor(level, sheet.stats))}
  >
    Scale to the budget
  </button>
</div>
{#each STATS as stat (stat)}
  <div class="row nowrap">
    <span class="grow stack" style:--gap="0">
      <b>{STAT_NAMES[stat]}</b>
      <small class="muted">{USES[stat]}</small>
    </span>
    <Stepper
      hideLabel
      label={STAT_NAMES[stat]}
      max={OVERLORD_LIMITS.sheetNumber}
      bind:value={sheet.stats[stat]}
    />
  </div>
{/each}
