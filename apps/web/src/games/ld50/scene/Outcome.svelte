<!-- @component The last roll: its die, its arithmetic, and what it asks of the story. -->
<script lang="ts">
  import {
    NEXT_IN_THE_STORY,
    pairName,
    signed,
    VERDICT_NAMES,
    woundsIn,
    type Outcome,
    type Prompt,
  } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';
  import Die from '../../../dice/Die.svelte';
  import Dwellers from '../dungeon/Dwellers.svelte';

  interface Props {
    outcome: Outcome;
    reroll?: Snippet<[Prompt]>;
    children?: Snippet;
  }

  let { outcome, reroll, children }: Props = $props();

  const { attempt, result, omen } = $derived(outcome);
  const bonus = $derived(result.total - attempt.die);
  const thrown = $derived([attempt.die, result.total, result.ctdBefore, result.ctd].join());
</script>

<div class="outcome stack" data-verdict={result.verdict}>
  <div class="row nowrap">
    {#key thrown}<Die sides={20} text={String(attempt.die)} order={0} lit />{/key}
    <div class="grow">
      {#key thrown}<h3 class="verdict">{VERDICT_NAMES[result.verdict]}</h3>{/key}
      <p class="muted numeric">
        <small>
          {attempt.name} tried to {pairName(attempt)}:
          {attempt.die}{bonus === 0 ? '' : ` ${signed(bonus)} = ${result.total}`}, needing {attempt.dc}
          or more.
          {woundsIn(result).join(' ')}
          {#if result.verdict === 'death'}
            The die was at or below CTD&nbsp;{result.ctdBefore}.
          {:else if result.ctd !== result.ctdBefore}
            <b>Chance To Die {result.ctdBefore}&nbsp;→&nbsp;{result.ctd}</b>
          {/if}
        </small>
      </p>
    </div>
  </div>
  {#if outcome.page !== undefined}<Dwellers page={outcome.page} />{/if}
  {#if omen}
    <p class="row">
      <span>The omen is <em class="heading">{omen.word}</em></span>
      {@render reroll?.(omen)}
    </p>
  {/if}
  {#if result.verdict !== 'death'}
    <p><small>{NEXT_IN_THE_STORY[result.verdict]}</small></p>
  {/if}
  {@render children?.()}
</div>

<style>
  .outcome {
    --gap: var(--space-2);

    padding: var(--space-3);
    border: 1px solid color-mix(in srgb, var(--verdict) 45%, transparent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--verdict) 8%, var(--surface));
    overflow-wrap: anywhere;
  }

  .nowrap {
    --accent: var(--verdict);
    --die: 3.75rem;
    --gap: var(--space-3);
  }

  /* The words wait for the die to land, in the room that they will have. */
  @media (prefers-reduced-motion: no-preference) {
    .verdict {
      animation: fade-in 160ms 320ms backwards;
    }
  }

  h3,
  em {
    color: var(--verdict);
    font-size: var(--text-lg);
  }
</style>
