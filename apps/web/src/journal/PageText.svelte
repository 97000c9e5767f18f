<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Markdown from '../ui/Markdown.svelte';

  let { title, text, picture }: { title: string; text: string; picture?: Id } = $props();

  const table = useTable();
  const url = $derived(table.pictureUrl(picture));
</script>

<article class="card stack" aria-label={title}>
  <h3 class="heading" dir="auto">{title}</h3>
  {#if url}
    <a href={url} target="_blank" title="Open at full size"><img src={url} alt={title} /></a>
  {/if}
  {#if text}
    <Markdown {text} />
  {:else if !url}
    <p class="muted">Nothing is written here yet.</p>
  {/if}
</article>

<style>
  article {
    padding: clamp(1rem, 4cqi, 2rem);
    background: var(--raised);
    line-height: 1.6;
    overflow-wrap: anywhere;
  }

  h3 {
    color: var(--accent);
    font-size: var(--text-xl);
  }

  img {
    display: block;
    max-height: 60dvh;
    margin: auto;
    border-radius: var(--radius-sm);
  }
</style>
