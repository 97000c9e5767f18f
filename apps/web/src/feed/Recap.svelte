<!-- @component What happened while somebody was away, or before they came. -->
<script module lang="ts">
  import { isNumber, isString, listOf, objectOf, optional } from '../ui/shape.ts';
  import { Stored } from '../ui/stored.svelte.ts';

  const MOST_KEPT = 50;

  /** The last entry seen from one place at a table. Release 1.0.0 kept no time. */
  interface Marker {
    place: string;
    entry: string;
    at?: number | undefined;
  }

  /** The most recent place first. */
  const markers = new Stored(
    'read',
    listOf(objectOf<Marker>({ place: isString, entry: isString, at: optional(isNumber) })),
    [],
  );

  function lastRead(place: string): Marker | undefined {
    return markers.value.find((marker) => marker.place === place);
  }

  function markRead(place: string, { id, at }: FeedEntry): void {
    const others = markers.value.filter((marker) => marker.place !== place);
    markers.value = [{ place, entry: id, at }, ...others].slice(0, MOST_KEPT);
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { isPlay } from './filters.ts';
  import type { Missed } from './RecapNotice.svelte';

  /** After this many more moves, it is no longer news. */
  const STALE_AFTER = 12;

  const table = useTable();
  const place = `${table.api.id}.${table.viewer.seat}`;
  const returning = lastRead(place) !== undefined;

  // Whoever has just opened the table has missed nothing.
  const isCreator = !returning && table.holdsKeys;
  let missed = $state.raw(isCreator ? undefined : missedAfter(lastRead(place)));
  /** The last entry of any kind that this page has shown. */
  let shown = lastRead(place);
  let playedSince = 0;
  let title = $state(returning ? 'While you were away' : 'Before you came');
  let visibilityState = $state(document.visibilityState);

  function missedAfter(marker: Marker | undefined): Missed | undefined {
    const first = table.feed.findLastIndex(({ id }) => id === marker?.entry) + 1;
    const ids = table.feed
      .slice(first)
      .filter((entry) => isPlay(entry) || entry.milestone)
      .map(({ id }) => id);

    if (first === 0 && table.moreFeed) return { ids, earlierSince: marker?.at ?? 0 };
    return ids.length > 0 ? { ids } : undefined;
  }

  /** A new scene or fight needs the room that the recap has. */
  function takesTheStage({ milestone, mark }: FeedEntry): boolean {
    return milestone === 'scene' || mark === 'start';
  }

  function catchUp() {
    const news = missedAfter(shown);
    if (!news) return;
    missed = news;
    playedSince = 0;
    title = 'While you were away';
  }

  $effect(() =>
    table.onEntries((entries, arrival) => {
      playedSince += entries.filter(isPlay).length;
      if (arrival === 'missed' && visibilityState === 'visible') catchUp();
      else if (playedSince > STALE_AFTER || entries.some(takesTheStage)) missed = undefined;
    }),
  );

  $effect(() => {
    const [latest, played] = [table.feed.at(-1), table.feed.findLast(isPlay)];
    if (!latest || visibilityState !== 'visible') return;

    shown = { place, entry: latest.id, at: latest.at };
    // Only play is stored as read, so an evening's recap greets everybody until the next has begun.
    if (played) untrack(() => markRead(place, played));
  });

  // Once they make a move of their own, they have caught up.
  $effect(() => {
    if (table.sender?.moves) missed = undefined;
  });

  function onvisibilitychange() {
    if (document.visibilityState === 'visible') catchUp();
    visibilityState = document.visibilityState;
  }
</script>

<svelte:document {onvisibilitychange} />

{#if missed}
  <Lazy quiet load={() => import('./RecapNotice.svelte')}>
    {#snippet children(RecapNotice)}
      {#key missed}
        {#if missed}<RecapNotice {title} {missed} ondismiss={() => (missed = undefined)} />{/if}
      {/key}
    {/snippet}
  </Lazy>
{/if}
