<script lang="ts">
  import {
    AYM_LIMITS,
    diceCount,
    diceFor,
    figure,
    maxHp,
    POINTS_PER_DIE,
    startingPoints,
    STAT_NAMES,
    statDice,
    STATS,
    type Sheet,
  } from '@roundkeeper/rules/games/aym';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { REACH_OPTIONS, STAT_USES } from '../sheet/labels.ts';
  import PoolPips from '../sheet/PoolPips.svelte';

  let { sheet = $bindable(), campaign }: { sheet: Sheet; campaign: boolean } = $props();
</script>

<p class="muted">Ten points buy a die. The hollow ones come free with the role.</p>

<div class="grid" style:--column="19rem" style:--gap="0.5rem">
  {#each STATS as stat (stat)}
    {const dice = $derived(statDice(sheet, stat))}
    <div class="stat">
      <div>
        <strong class="heading">{STAT_NAMES[stat]}</strong>
        <span class="pool numeric">{stat === 'hp' ? figure(maxHp(sheet)) : diceCount(dice)}</span>
        <div><PoolPips {dice} free={diceFor(startingPoints(sheet, stat))} /></div>
      </div>
      <Stepper
        label="{STAT_NAMES[stat]} points"
        hideLabel
        step={POINTS_PER_DIE}
        max={AYM_LIMITS.pointsInStat}
        bind:value={sheet.bought[stat]}
      />
      <small class="muted">{STAT_USES[stat]}</small>
    </div>
  {/each}
</div>

{#if campaign}
  <div class="grid">
    <Segmented
      label="Basic physical attack"
      options={REACH_OPTIONS}
      bind:value={sheet.reach.physical}
    />
    <Segmented
      label="Basic magical attack"
      options={REACH_OPTIONS}
      bind:value={sheet.reach.magical}
    />
  </div>
{/if}

<style>
  .stat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: var(--space-1) var(--space-2) var(--space-2) var(--space-3);
    border-inline-start: 3px solid var(--accent-line);
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    background: var(--raised);
  }

  .pool {
    color: var(--accent);
    font-weight: 650;
    white-space: nowrap;
  }

  small {
    grid-column: 1 / -1;
    line-height: 1.2;
  }
</style>
