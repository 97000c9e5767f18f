<!-- @component Opens the replay of one battle. A replay and a stream have nothing to press. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';

  let { moment, of }: { moment: string; of: string } = $props();

  const table = useTable();
  let isOpen = $state(false);
</script>

{#if table.connection}
  <button
    type="button"
    class="btn ghost icon small off-stream"
    aria-label="Replay {of}"
    title="Replay"
    onclick={() => (isOpen = true)}
  >
    <Play />
  </button>
{/if}

{#if isOpen}
  <Lazy quiet load={() => import('../../../replay/Replay.svelte')}>
    {#snippet children(Replay)}<Replay
        startedBy={moment}
        onclose={() => (isOpen = false)}
      />{/snippet}
  </Lazy>
{/if}
