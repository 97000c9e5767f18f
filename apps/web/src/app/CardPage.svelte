<!-- @component A page with one card in the middle: joining, waiting, or a link that leads nowhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from './Logo.svelte';

  let { title, eyebrow, children }: { title: string; eyebrow?: string; children: Snippet } =
    $props();
</script>

<svelte:head><title>{title} · Roundkeeper</title></svelte:head>

<main class="stack">
  <a class="row heading" href="/"><Logo />Roundkeeper</a>
  <div class="card stack">
    <header class="stack">
      {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
      <h1>{title}</h1>
    </header>
    {@render children()}
  </div>
</main>

<style>
  main {
    --gap: var(--space-5);

    justify-content: center;
    max-width: 29rem;
    min-height: 92dvh;
    margin: auto;
    padding: var(--space-4);
  }

  a {
    align-self: center;
    color: inherit;
    font-family: Cinzel, serif;
    text-decoration: none;
  }

  .card {
    --gap: var(--space-4);

    padding: var(--space-5);
    border-top: 2px solid var(--accent);
  }

  header {
    --gap: var(--space-2);

    text-align: center;
  }

  h1 {
    font-size: var(--text-xl);
  }
  .eyebrow {
    color: var(--accent);
  }
</style>
