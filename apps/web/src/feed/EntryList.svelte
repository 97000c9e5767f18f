<!-- @component
The scrolling list. It follows the newest entry until the reader scrolls up, and then stays put.
Only the entries within reach are on the page, so a long feed costs no more than a short one.
-->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { tick, untrack, type Snippet } from 'svelte';
  import Skippable from '../ui/Skippable.svelte';
  import { attempt } from '../ui/toast.svelte.ts';
  import Entry from './Entry.svelte';

  interface Props {
    entries: FeedEntry[];
    /** Fetches older entries, if there are any. */
    loadOlder?: () => Promise<unknown>;
    empty: Snippet;
  }

  const PAGE = 50;
  const NEAR_PX = 40;

  let { entries, loadOlder, empty }: Props = $props();
  let scroller: HTMLElement;
  /** The first entry on the page, once the reader has left the end. */
  let anchor = $state.raw<FeedEntry>();
  let newestSeen = $state<string>();
  let loading = false;
  let lastTop = 0;

  const start = $derived.by(() => {
    const anchored = anchor ? placeOf(anchor) : -1;
    return anchored >= 0 ? anchored : Math.max(0, entries.length - PAGE);
  });
  const shown = $derived(entries.slice(start));

  /** Where an entry is, or where it would be if it has been taken out. */
  function placeOf(entry: FeedEntry): number {
    const place = entries.findLastIndex(({ id }) => id === entry.id);
    return place >= 0 ? place : entries.findIndex(({ at }) => at >= entry.at);
  }

  function hold() {
    if (anchor !== undefined) return;
    newestSeen = entries.at(-1)?.id;
    anchor = shown[0];
  }

  export function follow(): void {
    anchor = undefined;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  }

  function onscroll() {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_PX) anchor = undefined;
    else if (scrollTop < lastTop) hold();
    lastTop = scrollTop;
    if (anchor !== undefined && scrollTop < NEAR_PX) void showEarlier();
  }

  async function showEarlier() {
    if (loading) return;
    loading = true;
    hold();

    if (start === 0 && loadOlder) await attempt(loadOlder);
    anchor = entries[Math.max(0, start - PAGE)];

    await tick();
    loading = false;
  }

  /** Notes where the lines in view are, and gives the way to put them back there. */
  function notePlace(): () => void {
    const { top } = scroller.getBoundingClientRect();
    const lines = [...scroller.querySelectorAll('.entries > li')]
      .map((line) => ({ line, was: line.getBoundingClientRect() }))
      .filter(({ was }) => was.bottom > top);

    return () => {
      const first = lines.find(({ line }) => line.isConnected);
      if (first) scroller.scrollTop += first.line.getBoundingClientRect().top - first.was.top;
      lastTop = scroller.scrollTop;
    };
  }

  // Lines above the reader come, go and change height: earlier ones, removals and undos.
  let restorePlace: (() => void) | undefined;
  $effect.pre(() => {
    void shown;
    restorePlace = untrack(() => anchor) && notePlace();
  });
  $effect(() => {
    void shown;
    restorePlace?.();
  });

  function keepAtEnd() {
    if (anchor === undefined) follow();
  }

  function watchSize(element: HTMLElement) {
    const observer = new ResizeObserver(keepAtEnd);
    observer.observe(element);
    return () => observer.disconnect();
  }

  // One line in and one line out leaves the height as it was, which no observer reports.
  $effect(() => {
    if (shown.length > 0) requestAnimationFrame(() => scroller && keepAtEnd());
  });
</script>

<div class="frame">
  <Skippable what="the feed">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
    <div
      bind:this={scroller}
      class="scroller"
      role="log"
      aria-live="off"
      aria-label="Feed"
      tabindex="0"
      {onscroll}
      {@attach watchSize}
    >
      {#if start > 0 || loadOlder}
        <button type="button" class="btn ghost small" onclick={showEarlier}>Show earlier</button>
      {/if}
      {#if shown.length === 0}{@render empty()}{/if}
      <ol class="entries" {@attach watchSize}>
        {#each shown as entry (entry.id)}<Entry {entry} />{/each}
      </ol>
    </div>
  </Skippable>
  {#if anchor !== undefined}
    {const news = $derived(newestSeen !== entries.at(-1)?.id)}
    <button type="button" class={['btn small jump', { primary: news }]} onclick={follow}>
      <ArrowDown />{news ? 'New entries' : 'Latest'}
    </button>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: var(--space-2);
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }

  .entries {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .entries:has(:global(li)) {
    margin-top: auto;
  }

  .jump {
    position: absolute;
    bottom: var(--space-3);
    left: 50%;
    border-radius: var(--radius-full);
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
