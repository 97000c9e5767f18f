<script lang="ts">
  import { untrack } from 'svelte';
  import { spoken } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import TableScope from '../table/TableScope.svelte';
  import Controls from './Controls.svelte';
  import type { Timeline } from './timeline.svelte.ts';
  import Fitted from './Fitted.svelte';
  import { Playback } from './playback.svelte.ts';
  import Scrubber from './Scrubber.svelte';

  let { timeline, from }: { timeline: Timeline; from: number } = $props();

  const MOST_LINES = 3;

  const live = useTable();
  const { Stage } = live.screens;
  const playback = new Playback(
    live,
    untrack(() => timeline),
    untrack(() => from),
  );
  const lines = $derived(timeline.frames[playback.place]?.entries.slice(-MOST_LINES) ?? []);
</script>

<div class="screen">
  <Fitted label="The game at this moment">
    <TableScope table={playback.table}><Stage /></TableScope>
  </Fitted>
</div>

<div class="deck stack">
  <p class="caption" role="status">
    {#each lines as entry (entry.id)}
      <span>
        {spoken(entry)}{#if entry.voided}<span class="chip">Undone later</span>{/if}
        {#if entry.amended}<span class="chip">Amended later</span>{/if}
      </span>
    {/each}
  </p>
  <Scrubber {playback} />
  <Controls {playback} />
</div>

<style>
  .screen {
    height: clamp(12rem, 92dvh - 19.5rem, 34rem);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
  }

  .deck {
    --gap: var(--space-1);
  }

  /* Of one height whatever it says, so that the controls stay under the finger. */
  .caption {
    height: 2.9em;
    overflow: hidden;
    font-size: var(--text-sm);
    text-align: center;
  }

  .caption > span + span::before {
    margin-inline: 0.5em;
    color: var(--accent);
    content: '·';
  }

  .chip {
    margin-left: 0.5em;
  }
</style>
