<script lang="ts">
  let { warnings }: { warnings: string[] } = $props();
</script>

{#if warnings.length > 0}
  <div class="notice warn">
    <ul>
      {#each warnings as warning, index (index)}<li>{warning}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    padding-inline-start: 1.1em;
    overflow-wrap: anywhere;
  }
</style>
