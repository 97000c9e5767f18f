<!-- @component One page: who reads it, its words, and what can be done with it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { mayEditPage, mayManagePage, type PageView } from '@roundkeeper/rules/table';
  import { untrack, type Snippet } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Loading from '../ui/Loading.svelte';
  import { openText } from './autosave.svelte.ts';
  import PageEditor from './PageEditor.svelte';
  import PageText from './PageText.svelte';
  import { readersOf } from './readers.ts';

  /** The children are the way back. */
  let { page, children }: { page: PageView; children: Snippet } = $props();

  const table = useTable();
  const id = untrack(() => page.id);
  const stored = openText(table, id);
  const manages = $derived(mayManagePage(table.viewer, page));
  let asking = $state<'delete' | 'share'>();

  const keepSecret = (secret: boolean) => table.send({ type: 'page.put', id, secret });
</script>

<div class="row spread">
  {@render children()}
  <span class="row">
    {#if manages && page.kind !== 'handout' && page.kind !== 'recap'}
      {#if page.secret}
        <button type="button" class="btn ghost small" onclick={() => (asking = 'share')}>
          <Eye />Share
        </button>
      {:else}
        <button type="button" class="btn ghost small" onclick={() => keepSecret(true)}>
          <EyeOff />Make secret
        </button>
      {/if}
    {/if}
    {#if manages || table.holdsKeys}
      <button
        type="button"
        class="btn ghost icon small"
        aria-label="Delete"
        title="Delete"
        onclick={() => (asking = 'delete')}
      >
        <Trash2 />
      </button>
    {/if}
  </span>
</div>
<p class={['readers row nowrap', { hushed: page.secret }]}>
  {#if page.secret}<EyeOff />{:else}<Eye />{/if}
  <small class="grow">{readersOf(table, page)}</small>
</p>

{#if stored.isLoading}
  <Loading />
{:else if mayEditPage(table.viewer, page)}
  <PageEditor {page} {stored} />
{:else}
  <PageText title={page.title} text={stored.text ?? ''} picture={page.picture} />
{/if}

{#if asking === 'delete'}
  <Confirm
    title="Delete “{page.title}”?"
    action="Delete it"
    onconfirm={() => table.send({ type: 'page.remove', id })}
    onclose={() => (asking = undefined)}
  >
    It is erased for good{page.key || page.kind === 'recap' ? ', from the feed too' : ''}. Undo does
    not bring it back.
  </Confirm>
{:else if asking === 'share'}
  <Confirm
    title="Share “{page.title}”?"
    action="Share it"
    onconfirm={() => keepSecret(false)}
    onclose={() => (asking = undefined)}
  >
    {readersOf(table, { kind: page.kind })}
  </Confirm>
{/if}

<style>
  .readers {
    color: var(--muted);
  }

  .hushed {
    color: var(--secret);
  }
</style>
