<script lang="ts">
  import {
    figure,
    levelOf,
    pointsForLevel,
    pointsSpent,
    type Sheet,
  } from '@roundkeeper/rules/games/aym';
  import Bar from '../../../ui/Bar.svelte';

  let { sheet, budget }: { sheet: Sheet; budget: number } = $props();

  const spent = $derived(pointsSpent(sheet));
  const level = $derived(levelOf(sheet));
  const left = $derived(budget - spent);
</script>

<div class="budget row nowrap">
  <span class="level heading">Level {level}</span>
  <div class="grow">
    <Bar
      label="Points"
      value={Math.min(spent, budget)}
      max={budget}
      tone={left < 0 ? 'warn' : 'accent'}
      text="{figure(Math.abs(left))} {left < 0 ? 'over' : 'left'}"
    />
    <small class="muted numeric">
      {figure(spent)} spent; level {level + 1} at {figure(pointsForLevel(level + 1))}
    </small>
  </div>
</div>

<style>
  .budget {
    --gap: var(--space-3);

    flex: 1 1 12rem;
  }

  .level {
    color: var(--accent);
    font-size: var(--text-lg);
    white-space: nowrap;
  }
</style>
