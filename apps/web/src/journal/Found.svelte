<!-- @component The pages and pinned lines that hold some words. The server looks, since it has the texts. -->
<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { FoundPages, Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import { Latest } from '../ui/latest.svelte.ts';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import PageList from './PageList.svelte';
  import Pins from './Pins.svelte';

  const TYPING_PAUSE_MS = 250;

  let { words, onopen }: { words: string; onopen: (page: Id) => void } = $props();

  const table = useTable();
  const found = new Latest<FoundPages & { search: string }>();
  const all = $derived(table.settings.pages);
  const pages = $derived(
    found.answer?.pages.flatMap(({ id, excerpt }) => (all[id] ? { ...all[id], excerpt } : [])) ??
      [],
  );

  async function find(search: string) {
    return { search, ...(await table.api.json<FoundPages>('/pages', { query: { search } })) };
  }

  $effect(() => {
    // An excerpt may be of words that have been changed or taken out since.
    const [search] = [words, all];
    const timer = setTimeout(() => found.ask(() => find(search)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Problem text={found.problem} />
{#if found.answer}
  {#if pages.length > 0}<PageList {pages} {onopen} />{/if}
  <Pins search={found.answer.search}>
    {#snippet empty()}
      {#if pages.length === 0}<Empty icon={SearchX} title="Nothing holds those words" />{/if}
    {/snippet}
  </Pins>
{:else if !found.problem}
  <Loading />
{/if}
