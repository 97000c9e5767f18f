<!-- @component The votes that concern this seat, at the foot of a dialog that covers their notices. -->
<script lang="ts">
  import { useTable } from '../table/context.ts';
  import Vote from './Vote.svelte';

  const table = useTable();
  const votes = $derived(
    Object.values(table.settings.votes).filter(
      ({ id }) => table.mayRule || table.asking.includes(id),
    ),
  );
</script>

<div>
  {#each votes.toReversed() as vote (vote.id)}<Vote {vote} />{/each}
</div>

<style>
  div {
    --detail-height: 8dvh;

    flex: none;
    max-height: 25dvh;
    overflow-y: auto;
  }
</style>
