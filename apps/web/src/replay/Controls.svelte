<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Link from '@lucide/svelte/icons/link';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import MomentLink from './MomentLink.svelte';
  import type { Playback } from './playback.svelte.ts';

  let { playback }: { playback: Playback } = $props();

  const SPEEDS = [0.5, 1, 2, 4, 8];

  let linked = $state<string>();

  const linkable = $derived(playback.timeline.linkableAt(playback.place));

  function share() {
    playback.playing = false;
    linked = linkable;
  }
</script>

<div class="row nowrap spread">
  <select aria-label="Speed" bind:value={playback.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>

  <div class="row nowrap">
    <button
      type="button"
      class="btn ghost icon"
      aria-label="Move before"
      onclick={() => playback.seek(playback.place - 1)}
    >
      <ChevronLeft />
    </button>
    <button
      type="button"
      class="btn primary"
      aria-label={playback.playing ? 'Pause' : 'Play'}
      onclick={() => playback.toggle()}
    >
      {#if playback.playing}<Pause />{:else}<Play />{/if}
    </button>
    <button
      type="button"
      class="btn ghost icon"
      aria-label="Next move"
      onclick={() => playback.step()}
    >
      <ChevronRight />
    </button>
  </div>

  <button
    type="button"
    class="btn share"
    aria-label="Link to this moment"
    disabled={!linkable}
    onclick={share}
  >
    <Link />
  </button>
</div>

{#if linked}<MomentLink entry={linked} onclose={() => (linked = undefined)} />{/if}

<style>
  select,
  .share {
    flex: none;
    width: 4.75rem;
  }
</style>
