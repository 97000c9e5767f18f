<!-- @component The open book: the story on the left page, with the danger and the margin beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** A narrow screen starts with the scene: for onlookers, and before there is any danger. */
    sceneFirst: boolean;
    danger: Snippet;
    margin: Snippet;
    children: Snippet;
  }

  let { sceneFirst, danger, margin, children }: Props = $props();
</script>

<div class={['pages', { 'scene-first': sceneFirst }]}>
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
    .scene-first {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    .scene-first .story {
      display: contents;
    }

    /* The danger follows the scene, ahead of the page's last card and the margin. */
    .scene-first .danger {
      order: 1;
    }

    .scene-first .story > :global(section:last-of-type),
    .scene-first .margin {
      order: 2;
    }
  }

  @container (min-width: 46rem) {
    .pages {
      grid-template: 'story danger' auto 'story margin' 1fr / minmax(0, 1fr) 19rem;
    }
  }
</style>
