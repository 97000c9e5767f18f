<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SearchIcon from '@lucide/svelte/icons/search';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import EntryList from './EntryList.svelte';
  import { filtered, FILTERS, type Filter } from './filters.ts';
  import LazyComposer from './LazyComposer.svelte';
  import type { Search } from './search.svelte.ts';

  /** `reveal` brings the feed into view, where a narrow screen hides it. */
  let { reveal }: { reveal?: () => unknown } = $props();

  const table = useTable();
  let search = $state.raw<Search>();
  let filter = $state<Filter>('all');
  let searching = $state(false);
  let list = $state<{ follow(): void }>();

  const found = $derived(search?.found);
  const entries = $derived(filtered(found?.entries ?? table.feed, filter));
  const loadOlder = $derived.by(() => {
    if (found) return found.more ? async () => search?.loadOlder() : undefined;
    return table.moreFeed ? async () => table.connection?.loadOlder() : undefined;
  });
</script>

<div class="tools stack">
  <div class="row nowrap">
    <div class="grow">
      <Segmented label="Show" hideLabel options={FILTERS} bind:value={filter} />
    </div>
    {#if table.connection}
      <button
        type="button"
        class="btn ghost icon"
        aria-label="Search the feed"
        aria-pressed={searching}
        onclick={() => (searching = !searching)}
      >
        <SearchIcon />
      </button>
    {/if}
  </div>
  {#if searching}
    <Lazy quiet load={() => import('./SearchBox.svelte')}>
      {#snippet children(SearchBox)}<SearchBox onsearch={(open) => (search = open)} />{/snippet}
    </Lazy>
  {/if}
</div>

{#key `${filter} ${Boolean(found)}`}
  <EntryList bind:this={list} {entries} {loadOlder}>
    {#snippet empty()}
      {#if found}
        <Empty icon={SearchIcon} title="Nothing found" text="No entry holds all of those words." />
      {:else}
        <Empty
          icon={ScrollText}
          title="Nothing here yet"
          text="Moves, rolls and chat appear as they happen."
        />
      {/if}
    {/snippet}
  </EntryList>
{/key}

{#if !table.readOnly}<LazyComposer {reveal} onsent={() => list?.follow()} />{/if}

<style>
  .tools {
    --gap: var(--space-2);
    --tap: 2.3rem;

    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
