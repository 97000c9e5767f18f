<!-- @component The pinned lines as they read now, newest first, or those that hold some words. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import { readFeed } from '@roundkeeper/client';
  import { LIMITS, type FeedPage } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';
  import Entry from '../feed/Entry.svelte';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import { Latest } from '../ui/latest.svelte.ts';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';

  let { search, empty }: { search?: string; empty?: Snippet } = $props();

  const table = useTable();
  const pins = new Latest<FeedPage>();
  const version = $derived(`${table.settings.pins} ${table.status}`);

  const read = () => pins.ask(() => readFeed(table.api, { pinned: true, search }, LIMITS.pins));

  $effect(() => void (version && read()));
  table.onRevision(read);
</script>

<Problem text={pins.problem} />
{#if pins.answer?.entries.length}
  <ol aria-label="Pinned lines">
    {#each pins.answer.entries.toReversed() as entry (entry.id)}
      <Entry {entry}>
        {#snippet control()}
          <button
            type="button"
            class="btn ghost icon small"
            aria-label="Unpin"
            title="Unpin"
            onclick={() => table.send({ type: 'entry.unpin', entry: entry.id })}
          >
            <PinOff />
          </button>
        {/snippet}
      </Entry>
    {/each}
  </ol>
{:else if pins.answer && empty}
  {@render empty()}
{:else if pins.answer}
  <Empty
    icon={Pin}
    title="Nothing is pinned yet"
    text="Any line of the feed can be pinned from its menu. It shows here to those who could read it."
  />
{:else if !pins.problem}
  <Loading />
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
</style>
