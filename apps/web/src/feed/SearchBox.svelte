<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { onMount } from 'svelte';
  import { useTable } from '../table/context.ts';
  import { Search } from './search.svelte.ts';

  /** Is given the search for as long as the box is open. */
  let { onsearch }: { onsearch: (search: Search | undefined) => void } = $props();

  const search = new Search(useTable());

  onMount(() => {
    onsearch(search);
    return () => onsearch(undefined);
  });
</script>

<input
  type="search"
  aria-label="Words to find"
  placeholder="Search everything so far"
  maxlength={LIMITS.line}
  bind:value={search.words}
  {@attach (input) => input.focus()}
/>
