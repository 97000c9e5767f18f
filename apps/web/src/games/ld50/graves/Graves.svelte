<script lang="ts">
  import type { Grave } from '@roundkeeper/rules/games/ld50';
  import Tombstone from './Tombstone.svelte';

  let { graves, editable }: { graves: Grave[]; editable: boolean } = $props();
</script>

<div class="row">
  {#each graves as grave (grave.id)}<Tombstone {grave} {editable} />{/each}
</div>

<style>
  .row {
    --gap: var(--space-4);

    align-items: end;
    justify-content: center;
  }
</style>
