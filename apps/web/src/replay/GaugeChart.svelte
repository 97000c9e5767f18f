<!-- @component The game's own gauge, such as health, for each character from move to move. -->
<script lang="ts">
  import type { Board } from '@roundkeeper/rules';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { GameScreens } from '../games/contract.ts';
  import LineChart from '../ui/LineChart.svelte';

  interface Props {
    summary: NonNullable<GameScreens['summary']>;
    views: Board[];
  }

  /** The chart has this many colours, and more lines would be a tangle. */
  const FIRST_SHOWN = 6;

  let { summary, views }: Props = $props();

  const readings = $derived(views.map((view) => summary.read(view)));
  const everybody = $derived([...new Map(readings.flat().map(({ id, name }) => [id, name]))]);
  const chosen = new SvelteSet(untrack(() => everybody.slice(0, FIRST_SHOWN).map(([id]) => id)));

  const series = $derived(
    everybody
      .filter(([id]) => chosen.has(id))
      .map(([id, name]) => ({
        name,
        values: readings.map((all) => all.find((one) => one.id === id)?.value ?? null),
      })),
  );
</script>

<section class="stack" aria-label={summary.gauge}>
  <h4 class="eyebrow">{summary.gauge}</h4>
  <LineChart
    label="{summary.gauge} after each move"
    xLabel="Move"
    first={0}
    max={summary.max}
    unit={summary.unit}
    {series}
  />
  {#if everybody.length > FIRST_SHOWN}
    <details>
      <summary>Choose who is in the chart: {chosen.size} of {everybody.length}</summary>
      <div class="row" role="group" aria-label="Who is in the chart">
        {#each everybody as [id, name] (id)}
          <button
            type="button"
            class="chip"
            aria-pressed={chosen.has(id)}
            onclick={() => chosen.delete(id) || chosen.add(id)}
          >
            <span class="truncate">{name}</span>
          </button>
        {/each}
      </div>
    </details>
  {/if}
</section>

<style>
  details .row {
    --gap: var(--space-1);

    margin-top: var(--space-2);
  }
</style>
