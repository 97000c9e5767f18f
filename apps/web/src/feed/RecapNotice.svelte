<script module lang="ts">
  /** Only ids are kept, so that the lines read as the feed does now. */
  export interface Missed {
    ids: string[];
    /** More was missed than the page has of the feed: all that happened after this time. */
    earlierSince?: number;
  }
</script>

<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import X from '@lucide/svelte/icons/x';
  import { spoken, type FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import { recap } from './recap.ts';
  import RecapText from './RecapText.svelte';

  interface Props {
    title: string;
    missed: Missed;
    ondismiss: () => void;
  }

  let { title, missed, ondismiss }: Props = $props();

  const table = useTable();
  const oldest = table.feed[0]?.at ?? 0;
  let earlier = $state.raw<FeedEntry[]>([]);

  const { evenings, lines, isAbridged } = $derived.by(() => {
    const ids = new Set(missed.ids);
    const before = earlier.filter(({ id }) => !ids.has(id));
    const entries = [...before, ...table.feed.filter(({ id }) => ids.has(id))];
    return recap(table.screens.corrected?.(entries) ?? entries);
  });

  async function readEarlier() {
    const since = missed.earlierSince;
    if (since === undefined) return;

    // Without a connection, the recap is of what the page has.
    const { entries } = await table.api.milestones().catch(() => ({ entries: [] }));
    earlier = entries.filter(({ at }) => at > since && at <= oldest);
  }

  void readEarlier();
  table.onRevision(readEarlier);
</script>

{#if evenings.length > 0 || lines.length > 0}
  <section class="notice accent" aria-label="Recap">
    <div class="row nowrap">
      <History size={18} />
      <h2 class="grow">{evenings.length > 0 ? 'Previously' : title}</h2>
      <button
        type="button"
        class="btn ghost icon small"
        aria-label="Dismiss the recap"
        onclick={ondismiss}
      >
        <X />
      </button>
    </div>
    {#each evenings as entry (entry.id)}
      <h3>{table.settings.pages[entry.page ?? '']?.title ?? entry.text}</h3>
      <div class="written"><RecapText {entry} /></div>
    {/each}
    {#if evenings.length > 0 && lines.length > 0}<h3>Since then</h3>{/if}
    <ol>
      {#each lines as entry (entry.id)}<li>{spoken(entry)}</li>{/each}
    </ol>
    {#if isAbridged}<p class="muted">The feed has the rest.</p>{/if}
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
  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
  }

  .written {
    margin: 0 var(--space-3) var(--space-2) 0;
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
