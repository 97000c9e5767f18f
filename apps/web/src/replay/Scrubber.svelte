<!-- @component A slider over the whole fight, with a tick for each round and a skull for each fall. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { stands } from '../feed/filters.ts';
  import type { Playback } from './playback.svelte.ts';

  let { playback }: { playback: Playback } = $props();

  const frames = $derived(playback.timeline.frames);
  const marks = $derived(
    frames.flatMap(({ entries }, place) =>
      entries
        .filter((entry) => stands(entry) && (entry.mark === 'round' || entry.mark === 'fall'))
        .map((entry) => ({ ...entry, place })),
    ),
  );
  const said = $derived(frames[playback.place]?.entries[0]?.text ?? '');
</script>

<div class="scrubber">
  <div class="marks" aria-hidden="true">
    {#each marks as { id, mark, text, place } (id)}
      <span class={mark} title={text} style:left="{(100 * place) / Math.max(1, playback.last)}%">
        {#if mark === 'fall'}<Skull size={16} />{/if}
      </span>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Moment"
    aria-valuetext="{playback.place + 1} of {frames.length}: {said}"
    min="0"
    max={playback.last}
    bind:value={() => playback.place, (place) => playback.seek(place)}
  />
</div>

<style>
  .marks {
    position: relative;
    height: 1rem;
    /* Half of the slider's thumb, which stops short of each end. */
    margin-inline: 0.5rem;
  }

  .marks > span {
    position: absolute;
    bottom: 0;
    display: flex;
    translate: -50%;
  }

  .round {
    width: 2px;
    height: 0.5rem;
    background: var(--line-strong);
  }

  .fall {
    z-index: 1;
    border-radius: 50%;
    background: var(--surface);
    color: var(--bad);
  }

  input {
    display: block;
    width: 100%;
    min-height: 1.5rem;
    margin: 0;
    padding: 0;
    accent-color: var(--accent);
  }
</style>
