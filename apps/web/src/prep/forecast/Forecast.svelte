<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { counted, percent } from '@roundkeeper/rules';
  import Empty from '../../ui/Empty.svelte';
  import Hint from '../../ui/Hint.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { plusOrMinus } from '../wording.ts';
  import Falls from './Falls.svelte';
  import { FIGHTS, type Forecaster } from './forecaster.svelte.ts';
  import Lengths from './Lengths.svelte';

  let { forecaster }: { forecaster: Forecaster } = $props();

  const VERDICTS = [
    { from: 0.95, words: 'All but won', tone: 'good' },
    { from: 0.7, words: 'Favourable', tone: 'good' },
    { from: 0.4, words: 'A close thing', tone: 'warn' },
    { from: 0.1, words: 'Dangerous', tone: 'bad' },
    { from: 0, words: 'Hopeless', tone: 'bad' },
  ];
  const STALEMATE = { words: 'A stalemate', tone: 'info' };
  const TOO_EARLY = { words: 'First guess', tone: 'info' };

  const { question, forecast, problem, running, isRough } = $derived(forecaster);
  const verdict = $derived.by(() => {
    if (!forecast) return undefined;
    if (isRough) return TOO_EARLY;
    if (forecast.undecided > 0.5) return STALEMATE;
    return VERDICTS.find(({ from }) => forecast.win.chance >= from);
  });
</script>

<section class="card stack" aria-label="Forecast">
  <div class="row spread nowrap">
    <h3>Forecast</h3>
    <Hint about="the forecast">
      Bots play both sides by this table’s rules, up to {counted(FIGHTS, 'time')}. Everybody starts
      rested, hidden foes fight from the first round, and bosses go through their phases. Players
      who help each other will do better. The ± is the margin of error, in points, 19 times in 20.
    </Hint>
  </div>

  {#if problem}
    <Problem text={problem} />
  {:else if !question}
    <Empty
      icon={Dices}
      title="How would it go?"
      text="With a party and some foes, bots play it out for you."
    />
  {:else if !forecast}
    <Loading text="Playing it out…" />
  {:else}
    <div class="headline" style:--tone="var(--{verdict?.tone})">
      <p class="row spread">
        <span class="numeric">
          <b class="chance">{percent(forecast.win.chance)}</b>
          <small class="muted">{plusOrMinus(forecast.win.margin)}</small>
        </span>
        <span class={['chip', verdict?.tone]}>{verdict?.words}</span>
      </p>
      <small class="muted">chance that <bdi>{question.side}</bdi> wins</small>
    </div>
    {#if forecast.undecided >= 0.01}
      <small>Nobody wins {percent(forecast.undecided)} of the time.</small>
    {/if}
    <Lengths {forecast} />
    <Falls {forecast} {question} />
    <small class="count muted numeric">
      {counted(forecast.fights, 'fight')} played{running ? '…' : ''}
    </small>
  {/if}

  <p class="sr-only" role="status">
    {#if forecast && !running}{verdict?.words}: {percent(forecast.win.chance)} to win.{/if}
  </p>
</section>

<style>
  section {
    min-height: 22rem;
    padding-top: var(--space-2);
    background: var(--raised);
    box-shadow: none;
  }

  .chance {
    color: var(--tone);
    font-size: 2.75rem;
    line-height: 1;
  }

  .count {
    margin-top: auto;
    font-size: var(--text-xs);
  }
</style>
