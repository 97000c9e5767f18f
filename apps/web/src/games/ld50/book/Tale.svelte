<!-- @component One tale of the book, laid out for reading. -->
<script lang="ts">
  import type { Passage } from '@roundkeeper/rules/games/ld50';
  import Markdown from '../../../ui/Markdown.svelte';

  const PASSAGES_AT_A_TIME = 400;

  let { passages }: { passages: Passage[] } = $props();
  let shown = $state(PASSAGES_AT_A_TIME);
</script>

<article class="card leaf stack">
  {#each passages.slice(0, shown) as { kind, text }, index (index)}
    {#if kind === 'title'}
      <h3>{text}</h3>
    {:else if kind === 'scene'}
      <h4 class="fleuron heading">{text}</h4>
    {:else if kind === 'prose'}
      <div class={['prose', { opening: index === 1 }]}><Markdown {text} /></div>
    {:else if kind === 'aside'}
      <p class="aside" role="note">{text}</p>
    {:else}
      <p class={['prose', { ending: kind === 'ending' }]}>{text}</p>
    {/if}
  {/each}
  {#if passages.length > shown}
    <button type="button" class="btn" onclick={() => (shown += PASSAGES_AT_A_TIME)}>Read on</button>
  {/if}
</article>

<style>
  article {
    flex: none;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-xl);
    text-align: center;
  }

  h4 {
    margin-top: var(--space-3);
  }

  .aside {
    margin-inline-start: var(--space-3);
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--accent-line);
    color: var(--muted);
    font-size: var(--text-sm);
  }

  .ending {
    font-weight: 650;
    text-align: center;
  }
</style>
