<!-- @component Shrinks a stage until it fits its frame, and scrolls if it would get too small to read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();

  const SMALLEST = 0.65;
  const STEP = 0.05;

  let frameHeight = $state(0);
  let stageHeight = $state(0);

  // It starts again from full size only in a new frame, or it would pulse from move to move.
  let zoom = $derived.by(() => {
    void frameHeight;
    return 1;
  });

  $effect(() => {
    const isTooTall = frameHeight > 0 && stageHeight * zoom > frameHeight + 1;
    if (!isTooTall || zoom <= SMALLEST) return;

    // A smaller stage is also wider, and may lay itself out anew: so it is measured after each step.
    const frame = requestAnimationFrame(() => (zoom = Math.max(SMALLEST, zoom - STEP)));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
<div class="frame" role="group" aria-label={label} tabindex="0" bind:clientHeight={frameHeight}>
  <div class="stage stack" style:zoom bind:offsetHeight={stageHeight}>{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    border-radius: inherit;
  }

  .stage {
    min-height: 100%;
    padding: var(--space-3);
    container-type: inline-size;
  }

  .stage > :global(*) {
    flex-shrink: 0;
  }
</style>
