<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SearchIcon from '@lucide/svelte/icons/search';
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import EntryList from './EntryList.svelte';
  import { filtered, FILTERS, type Filter } from './filters.ts';
  import LazyComposer from './LazyComposer.svelte';
  import { Search } from './search.svelte.ts';

  /** `reveal` brings the feed into view, where a narrow screen hides it. */
  let { reveal }: { reveal?: () => unknown } = $props();

  const table = useTable();
  const search = new Search(table);
  let filter = $state<Filter>('all');
  let searching = $state(false);
  let list = $state<{ follow(): void }>();

  const entries = $derived(filtered(search.found?.entries ?? table.feed, filter));
  const loadOlder = $derived.by(() => {
    if (search.found) return search.found.more ? () => search.loadOlder() : undefined;
    return table.moreFeed ? async () => table.connection?.loadOlder() : undefined;
  });

  function toggleSearch() {
    searching = !searching;
    search.words = '';
  }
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
        onclick={toggleSearch}
      >
        <SearchIcon />
      </button>
    {/if}
  </div>
  {#if searching}
    <input
      type="search"
      aria-label="Words to find"
      placeholder="Search everything so far"
      maxlength={LIMITS.line}
      bind:value={search.words}
      {@attach (input) => input.focus()}
    />
  {/if}
</div>

{#key `${filter} ${Boolean(search.found)}`}
  <EntryList bind:this={list} {entries} {loadOlder}>
    {#snippet empty()}
      {#if search.found}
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
