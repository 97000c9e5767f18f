<!-- @component Stands in for a page that was deleted or made secret, if something typed in it is unsaved. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import { Task } from '../ui/task.svelte.ts';
  import { draftOfPage, type Writing } from './autosave.svelte.ts';
  import { createPage } from './create-page.ts';
  import PageText from './PageText.svelte';

  let { id, onopen }: { id: Id; onopen: (page?: Id) => void } = $props();

  const table = useTable();
  const task = new Task();
  const draft = table.draft<{ value: Writing } | null>(draftOfPage(untrack(() => id)), null);
  const typed = $derived(draft.value?.value);

  async function keep(writing: Writing) {
    const page = await createPage(table, { ...writing, secret: true });
    if (!page) return;
    draft.clear();
    onopen(page);
  }

  $effect(() => {
    if (!typed) onopen();
  });
</script>

{#if typed}
  <p class="notice warn" role="alert">
    This page has been deleted, or is no longer yours to read. What you typed in it is not saved.
  </p>
  <PageText {...typed} />
  <div class="row spread">
    <button type="button" class="btn ghost" onclick={() => draft.clear()}>Discard it</button>
    <button type="button" class="btn primary" onclick={() => task.run(() => keep(typed))}>
      Keep it as a secret page
    </button>
  </div>
{/if}
