<!-- @component The open book: the story on the left page, with the danger and the margin beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Before the first scene there is no danger, so a narrow screen starts with the story. */
    opening: boolean;
    danger: Snippet;
    margin: Snippet;
    children: Snippet;
  }

  let { opening, danger, margin, children }: Props = $props();
</script>

<div class={['pages', { opening }]}>
  <div class="danger">{@render danger()}</div>
  <div class="story stack">{@render children()}</div>
  <div class="margin stack">{@render margin()}</div>
</div>

<style>
  .pages {
    display: grid;
    grid-template: 'danger' 'story' 'margin' / minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }

  .opening {
    grid-template-areas: 'story' 'danger' 'margin';
  }

  .danger {
    grid-area: danger;
  }
  .story {
    grid-area: story;
  }
  .margin {
    grid-area: margin;
  }

  @container (min-width: 46rem) {
    .pages {
      grid-template: 'story danger' auto 'story margin' 1fr / minmax(0, 1fr) 19rem;
    }
  }
</style>
