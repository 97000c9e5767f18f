<!-- @component The open book: the story on the left page, and its margin on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, margin }: { children: Snippet; margin: Snippet } = $props();
</script>

<div class="spread-pages">
  <div class="stack">{@render children()}</div>
  <div class="stack">{@render margin()}</div>
</div>

<style>
  .spread-pages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }

  @container (min-width: 46rem) {
    .spread-pages {
      grid-template-columns: minmax(0, 1fr) 18.5rem;
    }
  }
</style>
