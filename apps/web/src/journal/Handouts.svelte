<script lang="ts">
  import FileImage from '@lucide/svelte/icons/file-image';
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import NewPage from './NewPage.svelte';
  import PageList from './PageList.svelte';

  let { onopen }: { onopen: (page: Id) => void } = $props();

  const table = useTable();
  const pages = $derived(
    Object.values(table.settings.pages)
      .filter(({ kind }) => kind === 'handout')
      .reverse(),
  );
</script>

{#if table.mayRule}<NewPage kind="handout" {onopen} />{/if}
{#if pages.length > 0}
  <PageList {pages} {onopen} />
{:else}
  <Empty
    icon={FileImage}
    title="No handouts yet"
    text="Letters, maps and clues that are handed out stay here."
  />
{/if}
