<!-- @component A page for somebody who may write in it. It opens for reading, unless there is work to do. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import type { PageView } from '@roundkeeper/rules/table';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import type { OpenDocument } from '../table/open-document.svelte.ts';
  import PictureUpload from '../table/PictureUpload.svelte';
  import EditNotice from '../ui/EditNotice.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Autosave } from './autosave.svelte.ts';
  import HandOut from './HandOut.svelte';
  import { keepsCaret } from './keeps-caret.svelte.ts';
  import PageText from './PageText.svelte';

  const LONGEST_SIDE = 1_600;

  let { page, stored }: { page: PageView; stored: OpenDocument } = $props();

  const table = useTable();
  const { id, picture } = untrack(() => page);
  const autosave = untrack(() => new Autosave(table, id, stored));
  const { edit } = autosave;
  let writing = $state(edit.changed || (edit.value.text === '' && !picture));

  const status = $derived.by(() => {
    if (!edit.changed) return writing ? 'Saved' : '';
    const isStuck = table.status !== 'live' || autosave.problem || edit.clashes.length > 0;
    return isStuck ? 'Not saved yet. This browser keeps it.' : 'Saving…';
  });

  const asTitle = (typed: string) => typed.trim() || 'Untitled';
  const showPicture = (picture: Id | null) => table.send({ type: 'page.put', id, picture });
</script>

{#if writing}
  <input
    class="heading"
    aria-label="Title"
    dir="auto"
    maxlength={LIMITS.name}
    oninput={({ currentTarget }) => (edit.value.title = asTitle(currentTarget.value))}
    {@attach keepsCaret(() => edit.value.title, asTitle)}
  />
  <textarea
    aria-label="Text"
    dir="auto"
    rows="8"
    maxlength={LIMITS.document}
    placeholder="*Emphasis*, **bold**, - lists and > quotes work here."
    oninput={({ currentTarget }) => (edit.value.text = currentTarget.value)}
    {@attach keepsCaret(() => edit.value.text)}
    {@attach (box) => box.focus()}></textarea>
{:else}
  <PageText {...edit.value} picture={page.picture} />
{/if}

<Problem text={autosave.problem} />
{#if edit.clashes.length > 0}
  <EditNotice {edit} />
  <button type="button" class="btn primary" onclick={() => autosave.settle()}>Save</button>
{/if}

{#snippet tools()}
  <div class="row">
    <button type="button" class="btn" onclick={() => (writing = !writing)}>
      {#if writing}<Check />Done{:else}<Pencil />Edit{/if}
    </button>
    {#if writing && page.picture}
      <img src={table.pictureUrl(page.picture)} alt="Preview" />
      <button type="button" class="btn" onclick={() => showPicture(null)}>
        Remove the picture
      </button>
    {:else if writing}
      <PictureUpload label="Add a picture" longest={LONGEST_SIDE} onupload={showPicture} />
    {/if}
    <small class="status muted">{status}</small>
  </div>
{/snippet}

{#if page.kind === 'handout' && page.secret}
  <HandOut {page} save={() => autosave.save()} ongiven={() => (writing = false)}>
    {@render tools()}
  </HandOut>
{:else}
  {@render tools()}
{/if}

<style>
  input {
    font-family: var(--font-heading);
    font-size: var(--text-lg);
  }

  textarea {
    flex-grow: 1;
    max-height: none;
    line-height: 1.6;
    resize: none;
  }

  img {
    height: var(--tap);
    border-radius: var(--radius-sm);
  }

  .status {
    margin-inline-start: auto;
  }
</style>
