<!-- @component The Chance To Die, now and over the story, with the tokens beside it. -->
<script lang="ts">
  import {
    counted,
    D20,
    highestCtd,
    leadOf,
    living,
    type Story,
  } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';
  import Hint from '../../../ui/Hint.svelte';
  import LineChart from '../../../ui/LineChart.svelte';
  import { useLd50 } from '../table.ts';
  import Gauge from './Gauge.svelte';

  let { story, children }: { story: Story; children: Snippet } = $props();

  const table = useLd50();
  const party = $derived(living(table.view));
  const apart = $derived(table.view.rules.separateCtd && party.length > 1);
  const lead = $derived(table.view.rules.separateCtd ? leadOf(table.view) : undefined);
  const ctd = $derived(
    story.ending === 'death' ? (story.outcome?.result.ctd ?? 0) : (lead?.ctd ?? highestCtd(party)),
  );
  const { points, stride } = $derived(story.chart);
  const peak = $derived(Math.max(...points));

  const meaning = $derived.by(() => {
    if (story.ending) return `It peaked at ${peak}.`;
    if (ctd === 0) return 'No failure can kill you. Yet.';
    return ctd >= D20 ? 'Any failure is death.' : `Fail on a die of ${ctd} or less, and you die.`;
  });
  const steps = $derived(
    stride === 1 ? 'roll by roll' : `worst of every ${counted(stride, 'roll')}`,
  );
</script>

<section class="card" aria-label="Danger" style:--dread="{Math.min(ctd, D20) * 0.9}%">
  <div class="gauge"><Gauge {ctd} label="Chance To Die" /></div>
  <div class="meaning">
    <div class="row nowrap">
      <h3>{lead ? `${lead.name}’s ` : ''}Chance To Die</h3>
      <Hint about="Chance To Die">
        There are no hit points. A failure raises CTD by as much as you missed by, and a success
        lowers it by as much as you had to spare. Fail with the die itself at or below CTD, and the
        hero dies.
      </Hint>
    </div>
    <p class="muted"><small>{meaning}</small></p>
  </div>
  <div class="chart" hidden={points.length < 2}>
    <LineChart
      label="CTD over the story, {steps}. It peaked at {peak}."
      series={[{ name: 'CTD', values: points, colour: 'var(--bad)' }]}
      xLabel={apart ? `The party’s highest, ${steps}` : `CTD, ${steps}`}
      first={0}
      max={Math.max(D20, Math.ceil(peak / 10) * 10)}
      height={72}
    />
  </div>
  <div class="tokens">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'gauge meaning' 'chart chart' 'tokens tokens' / 7rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-3);
    background:
      radial-gradient(
        22rem 14rem at 40% 4rem,
        color-mix(in srgb, var(--bad) var(--dread), transparent),
        transparent
      ),
      var(--surface);
  }

  .gauge {
    grid-area: gauge;
  }
  .meaning {
    grid-area: meaning;
    overflow-wrap: anywhere;
  }
  .chart {
    grid-area: chart;
  }
  .tokens {
    grid-area: tokens;
  }

  @container (min-width: 46rem) {
    section {
      grid-template: 'gauge' 'meaning' 'chart' 'tokens' / minmax(0, 1fr);
      padding-inline: var(--space-4);
    }

    .gauge {
      width: 11.5rem;
      margin: 0 auto calc(-1 * var(--space-2));
    }

    .meaning {
      display: grid;
      justify-items: center;
      text-align: center;
    }
  }
</style>
