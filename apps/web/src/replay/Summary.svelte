<script lang="ts">
  import type { Board } from '@roundkeeper/rules';
  import type { SeenFight } from '@roundkeeper/rules/encounter';
  import { endingOf, totalsOf } from '@roundkeeper/rules/record';
  import FightTitle from '../scenes/stage/FightTitle.svelte';
  import { useTable } from '../table/context.ts';
  import type { Frame } from './timeline.svelte.ts';
  import GaugeChart from './GaugeChart.svelte';
  import Totals from './Totals.svelte';

  let { frames }: { frames: Frame[] } = $props();

  const { summary } = useTable().screens;

  /** Only the games that fight in turns have one. */
  const fightIn = (view?: Board & { fight?: SeenFight | null }) => view?.fight ?? null;

  const moves = $derived(
    frames.filter(({ entries }) => entries.some(({ kind, voided }) => kind === 'move' && !voided)),
  );
  const entries = $derived(moves.flatMap((frame) => frame.entries));
  /** A fall that an amendment took back leaves no dip in the chart. */
  const charted = $derived(moves.filter((frame) => !frame.entries.some(({ amended }) => amended)));
  const fight = $derived(fightIn(moves[0]?.view));
  const ending = $derived(endingOf(entries));

  /** Everybody as they last were, since some leave before the end. */
  const cast = $derived(
    Object.fromEntries(moves.flatMap(({ view }) => Object.entries(view.characters))),
  );
  const rows = $derived(
    [...totalsOf(entries)].flatMap(([id, totals]) => {
      const character = cast[id];
      return character ? [{ character, ...totals }] : [];
    }),
  );
</script>

<FightTitle {fight} />
<h3>{ending ?? 'So far'}</h3>
{#if summary}<GaugeChart {summary} views={charted.map(({ view }) => view)} />{/if}
{#if rows.length > 0}<Totals {rows} />{/if}

<style>
  h3 {
    color: var(--accent);
    font-size: var(--text-xl);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
