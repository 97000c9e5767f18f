<!-- @component The ways on from the end of a story. -->
<script lang="ts">
  import { mayBeginStory, nextTale } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import BookDialog from '../book/BookDialog.svelte';
  import LibraryDialog from '../setup/LibraryDialog.svelte';
  import { useLd50 } from '../table.ts';
  import Graveyard from './Graveyard.svelte';

  const table = useLd50();
  const tale = $derived(nextTale(table.view));
  /** A GM who only set the scene last time does so again. */
  const plays = $derived(
    !table.viewer.gm ||
      Object.values(table.view.characters).some(({ owner }) => owner === table.viewer.seat),
  );
  const mayBegin = $derived(mayBeginStory(table.view, table.viewer));
  let open = $state<'library' | 'book' | 'graveyard'>();
  const onclose = () => (open = undefined);
</script>

{#if mayBegin}
  <button
    type="button"
    class="btn primary large"
    onclick={() =>
      table.send({ type: 'story.begin', ...tale, hero: plays ? tale.hero : undefined })}
  >
    {plays ? `A new hero: ${tale.hero.name}` : `The next tale: ${tale.title}`}
  </button>
{:else}
  <p class="muted">The GM chooses the next story.</p>
{/if}
<div class="row">
  {#if mayBegin}
    <button type="button" class="btn" onclick={() => (open = 'library')}>
      Choose or write one
    </button>
  {/if}
  <button type="button" class="btn" onclick={() => (open = 'book')}>Read the story</button>
  <button type="button" class="btn" onclick={() => (open = 'graveyard')}>Graveyard</button>
</div>

{#if open === 'library'}
  <LibraryDialog {onclose} />
{:else if open === 'book'}
  <BookDialog {onclose} />
{:else if open === 'graveyard'}
  <Dialog title="Graveyard" wide {onclose}><Graveyard /></Dialog>
{/if}

<style>
  .row {
    justify-content: center;
  }
</style>
