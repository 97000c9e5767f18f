<!-- @component The open book: the story on the left page, with the danger and the margin beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    danger: Snippet;
    margin: Snippet;
    children: Snippet;
  }

  let { danger, margin, children }: Props = $props();
</script>

<div class="pages">
  <div class="danger">{@render danger()}</div>
  <div class="story stack">{@render children()}</div>
  <div class="margin stack">{@render margin()}</div>
</div>

<style>
  .pages {
    display: grid;
    align-items: start;
    gap: var(--space-3);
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

  @container (width < 46rem) {
    .pages {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    .story {
      display: contents;
    }

    /* The danger follows the scene, ahead of the page's last card and the margin. */
    .danger {
      order: 1;
    }

    .story > :global(section:last-of-type),
    .margin {
      order: 2;
    }
  }

  @container (min-width: 46rem) {
    .pages {
      grid-template: 'story danger' auto 'story margin' 1fr / minmax(0, 1fr) 19rem;
    }
  }
</style>
