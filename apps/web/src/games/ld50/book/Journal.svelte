<!-- @component The last few things that the players wrote, and a line to add another. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useLd50 } from '../table.ts';
  import { beginsTale } from './read-back.ts';

  const PASSAGES_SHOWN = 3;

  const table = useLd50();
  const passages = $derived.by(() => {
    const start = table.feed.findLastIndex(beginsTale);
    const written = table.feed
      .slice(start + 1)
      .filter(({ kind, voided }) => kind === 'story' && !voided);
    return table.view.story?.scene === 0 ? [] : written.slice(-PASSAGES_SHOWN);
  });
  let text = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send({ type: 'journal.write', text })) text = '';
  }
</script>

<section class="card leaf stack" aria-label="Journal">
  <h3>Journal</h3>
  {#each passages as passage (passage.id)}<p class="prose muted">{passage.text}</p>{/each}
  <form class="row nowrap" {onsubmit}>
    <textarea
      class="prose"
      aria-label="Add to the story"
      placeholder="And then…"
      rows="1"
      required
      maxlength={LIMITS.message}
      bind:value={text}></textarea>
    <button class="btn">Write</button>
  </form>
</section>

<style>
  section {
    --gap: var(--space-2);
  }

  p {
    font-size: var(--text-md);
  }

  textarea {
    field-sizing: content;
  }

  button {
    flex: none;
  }
</style>
