<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { GM_NOTES } from '@roundkeeper/rules/table';
  import { useTable } from '../table/context.ts';
  import Empty from '../ui/Empty.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { createPage } from './create-page.ts';
  import NewPage from './NewPage.svelte';
  import PageList from './PageList.svelte';

  let { onopen }: { onopen: (page?: Id) => void } = $props();

  const table = useTable();
  const task = new Task();
  const pages = $derived(
    Object.values(table.settings.pages)
      .filter(({ kind }) => kind !== 'handout' && kind !== 'recap')
      .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true })),
  );
  const own = $derived(pages.filter(({ author }) => author === table.me?.id));

  async function beginGmNotes() {
    // With a base, it cannot empty what another GM has just begun.
    if (await table.send({ type: 'notes.write', text: '', base: '' })) onopen(GM_NOTES.id);
  }

  async function beginOwn(what: string, kind?: 'backstory') {
    const ending = `’s ${what}`;
    // A character may count twice against the limit.
    const name = [...(table.me?.name ?? '')].slice(0, (LIMITS.name - ending.length) / 2).join('');
    onopen(await createPage(table, { title: name + ending, kind, secret: true }));
  }
</script>

{#snippet starter(label: string, begin: () => Promise<void>)}
  <button type="button" class="btn" disabled={task.busy} onclick={() => task.run(begin)}>
    <Plus />{label}
  </button>
{/snippet}

{#if table.me}
  <NewPage {onopen}>
    {#if table.viewer.gm}
      {#if !table.settings.pages[GM_NOTES.id]}{@render starter(GM_NOTES.title, beginGmNotes)}{/if}
    {:else}
      {#if !own.some(({ secret, kind }) => secret && !kind)}
        {@render starter('Private notes', () => beginOwn('notes'))}
      {/if}
      {#if !own.some(({ kind }) => kind === 'backstory')}
        {@render starter('Backstory', () => beginOwn('backstory', 'backstory'))}
      {/if}
    {/if}
  </NewPage>
{/if}
{#if pages.length > 0}
  <PageList {pages} {onopen} />
{:else}
  <Empty
    icon={NotebookPen}
    title="No pages yet"
    text="Names, debts, suspicions: whatever must be remembered next week."
  />
{/if}
