<!-- @component The ways on from the end of a story. -->
<script lang="ts">
  import { living, mayBeginStory, nextTale, premiseOf } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import BookDialog from '../book/BookDialog.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import LibraryDialog from '../setup/LibraryDialog.svelte';
  import { useLd50 } from '../table.ts';
  import Graveyard from './Graveyard.svelte';

  const table = useLd50();
  const words = useOwnWords();
  const tale = $derived(nextTale(table.view));
  /** A GM who only set the scene last time does so again. */
  const plays = $derived(
    !table.viewer.gm ||
      Object.values(table.view.characters).some(({ owner }) => owner === table.viewer.seat),
  );
  const winner = $derived(
    table.view.story?.ending === 'triumph'
      ? living(table.view).find(({ owner }) => owner === table.viewer.seat)
      : undefined,
  );
  const mayBegin = $derived(mayBeginStory(table.view, table.viewer));
  let open = $state<'library' | 'book' | 'graveyard'>();
  const onclose = () => (open = undefined);

  const withNewHero = () => words.goOn({ type: 'story.begin', ...tale });
  const withSameHeroes = () => words.goOn({ type: 'story.begin', ...premiseOf(tale) });
</script>

{#if mayBegin}
  <div class="dock stack">
    {#if winner || !plays}
      <button type="button" class="btn primary" onclick={withSameHeroes}>
        {winner ? `Carry ${winner.name} into the next tale` : `The next tale: ${tale.title}`}
      </button>
    {/if}
    {#if plays}
      <button type="button" class={['btn', { primary: !winner }]} onclick={withNewHero}>
        A new hero: {tale.hero.name}
      </button>
    {/if}
  </div>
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
  .dock {
    padding: var(--space-2);
  }

  .row {
    justify-content: center;
  }
</style>
