<!-- @component The open votes, for the foot of a dialog that calls them and covers their notices. -->
<script lang="ts">
  import Vote from '../votes/Vote.svelte';
  import { useArena } from './context.svelte.ts';

  const { table } = useArena();
  const votes = $derived(table.settings.hasGm ? [] : Object.values(table.settings.votes));
</script>

{#if votes.length > 0}
  <div>
    {#each votes.toReversed() as vote (vote.id)}<Vote {vote} />{/each}
  </div>
{/if}

<style>
  div {
    --detail-height: 8dvh;

    flex-basis: 100%;
    max-height: 25dvh;
    overflow-y: auto;
    border-radius: var(--radius);
  }
</style>
