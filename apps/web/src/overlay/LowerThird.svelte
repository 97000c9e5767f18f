<!-- @component The last result and the last words in character, at the foot of the frame. -->
<script lang="ts">
  import Steps from '../dice/Steps.svelte';
  import Headline from '../feed/Headline.svelte';
  import { useTable } from '../table/context.ts';
  import { isSpeech, lastResult, recent } from './content.ts';
  import Talk from './Talk.svelte';

  const table = useTable();
  const entry = $derived(
    lastResult(table.feed, (each) => table.screens.steps?.(each, table.view) !== undefined),
  );
  const speech = $derived(recent(table.feed).filter(isSpeech).slice(-1));

  let arrived = $state.raw<string[]>([]);
  $effect(() => table.onEntries((entries) => (arrived = entries.map(({ id }) => id))));
</script>

<div class="third stack">
  <Talk entries={speech} />
  {#if entry}
    {#key entry.id}
      <section aria-label="The last result">
        <div class="dice"><Steps {entry} animate={arrived.includes(entry.id)} /></div>
        <p><Headline {entry} /></p>
      </section>
    {/key}
  {/if}
</div>

<style>
  .third {
    --gap: var(--space-2);

    margin-top: auto;
  }

  section {
    --step-die: 2.25rem;

    display: flex;
    align-items: center;
    align-self: center;
    gap: var(--space-4);
    max-width: min(100%, 68rem);
    padding: var(--space-2) var(--space-4);
    border-inline-start: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .dice {
    flex: none;
    max-width: 44rem;

    &:not(:has(:global(*))) {
      display: none;
    }
  }

  p {
    min-width: 0;
    max-height: 3lh;
    overflow: hidden;
    font-size: var(--text-lg);
    font-weight: 650;
    line-height: 1.25;
  }
</style>
