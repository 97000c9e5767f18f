<!-- @component What happened while somebody was away, or before they came. -->
<script module lang="ts">
  import { isString, listOf, objectOf } from '../ui/shape.ts';
  import { Stored } from '../ui/stored.svelte.ts';

  const MOST_KEPT = 50;

  /** The last entry seen from each place at a table, the most recent place first. */
  const markers = new Stored('read', listOf(objectOf({ place: isString, entry: isString })), []);

  function lastRead(place: string): string | undefined {
    return markers.value.find((marker) => marker.place === place)?.entry;
  }

  function markRead(place: string, entry: string): void {
    const others = markers.value.filter((marker) => marker.place !== place);
    markers.value = [{ place, entry }, ...others].slice(0, MOST_KEPT);
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { isPlay } from './filters.ts';

  /** After this many more moves, it is no longer news. */
  const STALE_AFTER = 12;

  const table = useTable();
  const place = `${table.api.id}.${table.viewer.seat}`;
  const returning = lastRead(place) !== undefined;

  const unread = () =>
    table.feed.slice(table.feed.findLastIndex(({ id }) => id === lastRead(place)) + 1);

  const idsOf = (entries: FeedEntry[]) => entries.filter(isPlay).map(({ id }) => id);

  // Whoever has just opened the table has missed nothing.
  const isCreator = !returning && table.holdsKeys;
  /** Only their ids are kept, so that the lines read as the feed does now. */
  let missed = $state.raw(isCreator ? [] : idsOf(unread()));
  let playedSince = 0;
  let title = $state(returning ? 'While you were away' : 'The story so far');
  let visibilityState = $state(document.visibilityState);

  function catchUp(entries: FeedEntry[]) {
    if (entries.length === 0) return;
    missed = idsOf(entries);
    playedSince = 0;
    title = 'While you were away';
  }

  $effect(() =>
    table.onEntries((entries, arrival) => {
      playedSince += entries.filter(isPlay).length;
      if (arrival === 'missed' && visibilityState === 'visible') catchUp(entries);
      else if (playedSince > STALE_AFTER) missed = [];
    }),
  );

  $effect(() => {
    const latest = table.feed.at(-1);
    if (latest && visibilityState === 'visible') untrack(() => markRead(place, latest.id));
  });

  // Once they make a move of their own, they have caught up.
  $effect(() => {
    if (table.sender?.moves) missed = [];
  });

  function onvisibilitychange() {
    if (document.visibilityState === 'visible') catchUp(unread());
    visibilityState = document.visibilityState;
  }
</script>

<svelte:document {onvisibilitychange} />

{#if missed.length > 0}
  <Lazy quiet load={() => import('./RecapNotice.svelte')}>
    {#snippet children(RecapNotice)}
      <RecapNotice {title} {missed} ondismiss={() => (missed = [])} />
    {/snippet}
  </Lazy>
{/if}
