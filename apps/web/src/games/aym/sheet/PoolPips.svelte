<!-- @component The size of a pool as a row of pips, with those that come free drawn hollow. -->
<script lang="ts">
  const MOST_PIPS = 12;

  let { dice, free = 0 }: { dice: number; free?: number } = $props();
</script>

<span class="pips" aria-hidden="true">
  {#each { length: Math.min(dice, MOST_PIPS) }, index (index)}
    <span class={['pip', { free: index < free }]}></span>
  {/each}
  {#if dice > MOST_PIPS}+{/if}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    min-height: 0.9rem;
    padding-inline: 0.1rem;
    color: var(--accent);
    line-height: 0.9rem;
  }

  .pip {
    width: 0.55rem;
    height: 0.55rem;
    border: 1.5px solid var(--accent);
    border-radius: 1px;
    background: var(--accent);
    rotate: 45deg;
  }

  .free {
    background: none;
  }
</style>
