<!-- @component Offers to keep a trial, once its player has made something that would expire with it. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { LIMITS } from '@roundkeeper/protocol';
  import Banner from './Banner.svelte';
  import { useTable } from './context.ts';

  const table = useTable();
  // The offer comes back with the next visit, since the work is still at risk.
  let putOff = $state(false);
</script>

{#if !putOff}
  <Banner
    tone="info"
    icon={Hourglass}
    title="Keep what you have made?"
    text="A practice table is deleted {LIMITS.trialHours} hours after its last move."
  >
    <button type="button" class="btn small" onclick={() => table.send({ type: 'table.keep' })}>
      Keep this table
    </button>
    <button type="button" class="btn small ghost" onclick={() => (putOff = true)}>Not now</button>
  </Banner>
{/if}
