<!-- @component The last few things that the players wrote, and a line to add another. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { grows } from '../../../ui/grow.svelte.ts';
  import Markdown from '../../../ui/Markdown.svelte';
  import { useLd50 } from '../table.ts';
  import { useOwnWords } from './own-words.svelte.ts';
  import { passagesOfTale, passagesSinceOpening } from './read-back.ts';

  const PASSAGES_SHOWN = 3;

  const table = useLd50();
  const passages = $derived.by(() => {
    // Until the first scene, the page above shows the opening.
    const read = table.view.story?.scene === 0 ? passagesSinceOpening : passagesOfTale;
    return read(table.feed).slice(-PASSAGES_SHOWN);
  });
  const words = useOwnWords();
  const draft = words.manuscript;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.value;
    if ((await table.send({ type: 'journal.write', text })) && draft.value === text) draft.clear();
  }

  /** Whoever was in mid-sentence when their field went away carries on typing here. */
  function takeOver(box: HTMLTextAreaElement) {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.closest('[hidden]');
    if (words.rescued && isLost) box.focus();
  }

  $effect(() => {
    if (!draft.changed) words.rescued = false;
  });
</script>

<section class="card leaf stack" aria-label="Manuscript">
  <h3>Manuscript</h3>
  {#each passages as passage (passage.id)}<div class="prose muted">
      <Markdown text={passage.text} />
    </div>{/each}
  <form class="row nowrap" {onsubmit}>
    <textarea
      class="prose"
      aria-label="Add to the story"
      placeholder={words.muted ? 'You are muted' : 'And then…'}
      disabled={words.muted}
      rows="1"
      required
      maxlength={LIMITS.message}
      bind:value={draft.value}
      {@attach grows(() => draft.value)}
      {@attach takeOver}></textarea>
    <button class="btn" disabled={words.muted}>Write</button>
  </form>
  {#if words.rescued}
    <small class="muted" role="status">The scene moved on, so here is what you were writing.</small>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }

  div {
    font-size: var(--text-md);
  }

  button {
    flex: none;
  }
</style>
