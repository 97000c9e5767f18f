<!-- @component A result's dice, each with what it needed and whether it got it. Key it by the entry. -->
<script lang="ts">
  import type { FeedEntry } from '@roundkeeper/protocol';
  import type { Step } from '@roundkeeper/rules/dice';
  import { useTable } from '../table/context.ts';
  import Faces from './Faces.svelte';
  import Rolls from './Rolls.svelte';

  /** With `animate` the steps appear in turn. Each has its room from the start, so nothing moves. */
  let { entry, animate }: { entry: FeedEntry; animate: boolean } = $props();

  /** The feed has the rest of a blow on a crowd. */
  const MOST_STEPS = 6;
  const MOST_DICE = 6;
  const BEAT_MS = 320;
  const LAST_BEAT = 3;

  const table = useTable();
  const { lit } = table.screens;

  // A view may drop a result's figures while its entry still has the stage.
  let known: Step[] | undefined;
  const steps = $derived.by(() => {
    const found = table.screens.steps?.(entry, table.viewAhead);
    if (found?.length || !known) known = found;
    return known;
  });

  function repeatsDie({ roll, value }: Step): boolean {
    return roll?.faces.length === 1 && !roll.counts && String(roll.faces[0]) === value;
  }
</script>

{#if !steps}
  {#if entry.rolls}
    <Rolls rolls={entry.rolls.slice(0, MOST_STEPS)} size="large" {animate} {lit} />
  {/if}
{:else if steps.length > 0}
  <ol class={['steps', { animate }]} aria-label="The dice">
    {#each steps.slice(0, MOST_STEPS) as step, index (index)}
      {const whose = $derived(table.viewAhead.characters[step.of ?? '']?.name)}
      <li
        class={{ made: step.made, missed: step.made === false }}
        style:--beat="{Math.min(index, LAST_BEAT) * BEAT_MS}ms"
      >
        <span class={['dice', { many: (step.roll?.faces.length ?? 0) > MOST_DICE }]}>
          {#if step.roll}<Faces roll={step.roll} {animate} {lit} />{/if}
          {#if !repeatsDie(step)}<b class="numeric">{step.value ?? '?'}</b>{/if}
        </span>
        <span class="label truncate">
          {#if step.made !== undefined}
            <!-- The page's font has neither mark, and finding one that does holds up the first result. -->
            <svg viewBox="0 0 10 10" role="img" aria-label={step.made ? 'Succeeds:' : 'Fails:'}>
              <path d={step.made ? 'M1 5.5 4 8.5 9 1.5' : 'M2 2 8 8M8 2 2 8'} />
            </svg>
          {/if}
          <span>{step.label}{whose ? `: ${whose}` : ''}</span>
        </span>
        {#if step.note}<span class="numeric">{step.note}</span>{/if}
        {#if step.roll?.typed}<span class="typed">Typed in</span>{/if}
      </li>
    {/each}
    {#if steps.length > MOST_STEPS}
      <li class="more">and {steps.length - MOST_STEPS} more, in the feed</li>
    {/if}
  </ol>
{/if}

<style>
  .steps {
    --die: var(--step-die, 1.6rem);
    --align: center;

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    max-width: 100%;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 100%;
    padding: 3px var(--space-2);
    border-bottom: 2px solid var(--tone, var(--accent));
    border-radius: var(--radius-sm) var(--radius-sm) 0 0;
    background: var(--raised);
    color: var(--muted);
    font: 400 var(--text-xs) / 1.2 var(--font-body);
  }

  .made {
    --tone: var(--good);
  }
  .missed {
    --tone: var(--bad);
  }

  .more {
    justify-content: center;
    border: 0;
    background: none;
  }

  .dice {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--die);
    margin-bottom: 2px;
  }

  .many {
    --die: 1.4rem;
  }

  b {
    flex: none;
    color: var(--text);
    font-size: max(var(--text-md), var(--die) * 0.6);
  }

  .label {
    max-width: 9rem;
    color: var(--tone, var(--accent));
    font-weight: 650;

    svg {
      width: 0.8em;
      fill: none;
      stroke: currentcolor;
      stroke-width: 1.7;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }

  .typed {
    color: var(--warn);
  }

  @media (prefers-reduced-motion: no-preference) {
    .animate li {
      animation: fade-in 160ms var(--beat) backwards;
    }
  }
</style>
