<script lang="ts">
  import BookDown from '@lucide/svelte/icons/book-down';
  import Moon from '@lucide/svelte/icons/moon';
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import { saveFile } from '../ui/files.ts';
  import { Task } from '../ui/task.svelte.ts';
  import { attempt } from '../ui/toast.svelte.ts';
  import PageList from './PageList.svelte';

  let { onopen }: { onopen: (page: Id) => void } = $props();

  const table = useTable();
  const task = new Task();
  const recaps = $derived(
    Object.values(table.settings.pages)
      .filter(({ kind }) => kind === 'recap')
      .reverse(),
  );

  async function saveBook() {
    const book = await attempt(async () => (await table.api.fetch('/book.md')).blob());
    if (book) saveFile(`${table.settings.name}, the book.md`, book, 'text/markdown');
  }
</script>

<div class="row">
  {#if table.mayRule}
    <button type="button" class="btn primary" onclick={() => (table.panel = 'endEvening')}>
      <Moon />End the evening
    </button>
  {/if}
  <button type="button" class="btn" disabled={task.busy} onclick={() => task.run(saveBook)}>
    <BookDown />Save as a book
  </button>
</div>
{#if recaps.length > 0}
  <PageList pages={recaps} {onopen} />
{:else}
  <Empty
    icon={Moon}
    title="No evening has ended yet"
    text="Each one leaves a recap here, for next week and for whoever missed it."
  />
{/if}
