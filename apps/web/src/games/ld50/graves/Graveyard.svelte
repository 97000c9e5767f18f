<script lang="ts">
  import Sprout from '@lucide/svelte/icons/sprout';
  import Empty from '../../../ui/Empty.svelte';
  import { useLd50 } from '../table.ts';
  import Graves from './Graves.svelte';

  const table = useLd50();
  const { graveyard, buried } = $derived(table.view);
</script>

{#if buried === 0}
  <Empty icon={Sprout} title="Only grass, so far" text="Every hero who dies gets a stone here." />
{:else}
  <Graves graves={graveyard.toReversed()} editable={!table.readOnly} />
  {#if buried > graveyard.length}
    <p class="muted">
      These are the newest {graveyard.length} of {buried}. The book remembers the rest.
    </p>
  {/if}
{/if}
