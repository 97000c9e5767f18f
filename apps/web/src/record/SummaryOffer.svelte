<!-- @component Offers the summary of a fight or a story from its end until the next one, or a scene. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';

  const RECENT_ENTRIES = 100;

  const table = useTable();
  let open = $state(false);

  const movesOn = ({ milestone }: FeedEntry) => milestone === 'scene' || milestone === 'evening';
  const isOver = $derived(
    table.feed
      .slice(-RECENT_ENTRIES)
      .findLast(
        (entry) =>
          !entry.voided && (entry.mark === 'start' || entry.mark === 'end' || movesOn(entry)),
      )?.mark === 'end',
  );
</script>

{#if isOver}
  <button type="button" class="btn small" onclick={() => (open = true)}>
    <ChartLine />Summary and replay
  </button>
{/if}

{#if open}
  <Lazy quiet load={() => import('../replay/Replay.svelte')}>
    {#snippet children(Replay)}<Replay summary onclose={() => (open = false)} />{/snippet}
  </Lazy>
{/if}

<style>
  button {
    align-self: center;
    color: var(--accent);
  }
</style>
