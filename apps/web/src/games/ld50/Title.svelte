<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import type { Story } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';

  let { story, children }: { story: Story; children?: Snippet } = $props();
</script>

<header class="row spread">
  <div class="words">
    <p class="eyebrow">Tale {story.number} · Day {story.day}</p>
    <h2>{story.title}</h2>
    <p class="goal"><Compass size={16} /> <span class="sr-only">Goal:</span> {story.goal}</p>
  </div>
  {@render children?.()}
</header>

<style>
  .words {
    flex: 1 1 16rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: clamp(1.35rem, 4cqi, 1.9rem);
  }

  .goal {
    color: var(--accent);
    font: italic 450 var(--text-md) / 1.4 var(--font-heading);
  }

  .goal :global(svg) {
    vertical-align: -0.15em;
  }
</style>
