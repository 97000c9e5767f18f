<!-- @component What happened while somebody was away, or before they came. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import X from '@lucide/svelte/icons/x';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import { isPlay, spoken } from './filters.ts';
  import { lastRead, markRead } from './last-read.ts';
  import { recap } from './recap.ts';

  /** After this many more moves, it is no longer news. */
  const STALE_AFTER = 12;

  const table = useTable();
  const place = `${table.api.id}.${table.viewer.seat}`;
  const returning = lastRead(place) !== undefined;

  const unread = () =>
    table.feed.slice(table.feed.findLastIndex(({ id }) => id === lastRead(place)) + 1);

  const idsOf = (entries: FeedEntry[]) => entries.map(({ id }) => id);

  // Whoever has just opened the table has missed nothing.
  const founding = !returning && table.holdsKeys;
  /** Only their ids are kept, so that the lines read as the feed does now. */
  let missed = $state.raw(founding ? [] : idsOf(unread()));
  let playedSince = 0;
  let title = $state(returning ? 'While you were away' : 'The story so far');
  let visibilityState = $state(document.visibilityState);
  const { lines, skipped } = $derived(recap(table.feed, missed));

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

{#if lines.length > 0}
  <section class="notice accent" aria-label="Recap">
    <div class="row nowrap">
      <History size={18} />
      <h2 class="grow">{title}</h2>
      <button
        type="button"
        class="btn ghost icon small"
        aria-label="Dismiss the recap"
        onclick={() => (missed = [])}
      >
        <X />
      </button>
    </div>
    <ol>
      {#each lines as entry (entry.id)}<li>{spoken(entry)}</li>{/each}
    </ol>
    {#if skipped > 0}<p class="muted">The feed has the rest.</p>{/if}
  </section>
{/if}

<style>
  section {
    padding-block: var(--space-1) var(--space-3);
    padding-right: var(--space-1);
  }
  .row {
    color: var(--accent);
  }
  h2 {
    font-size: var(--text-md);
  }
  ol {
    padding: 0;
    list-style: none;
  }

  li {
    display: -webkit-box;
    margin-bottom: var(--space-1);
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent-line);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
