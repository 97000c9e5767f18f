<!-- @component The damage or healing of the last result, which rises off whoever took it, and stays. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useArena } from '../context.svelte.ts';

  let { id }: { id: Id } = $props();

  const arena = useArena();
  const change = $derived(arena.impacts?.[id]);
</script>

{#if change}
  {#key arena.result?.id}
    <b class={['numeric', { healed: change > 0, rising: arena.isResultNew }]} aria-hidden="true">
      {change > 0 ? '+' : '−'}{Math.abs(change)}
    </b>
  {/key}
{/if}

<style>
  b {
    position: var(--impact-position, absolute);
    z-index: 2;
    top: -0.85rem;
    right: var(--impact-right, 0.25rem);
    padding: 0.15rem 0.45rem;
    border-radius: var(--radius-full);
    background: var(--bad);
    box-shadow: 0 0 0 2px var(--bg);
    color: var(--on-accent);
    font: 650 var(--text-sm) / 1 var(--font-body);
    pointer-events: none;
  }

  .healed {
    background: var(--good);
  }

  .rising {
    animation: rise 1.4s ease-out;
  }

  @keyframes rise {
    from {
      scale: 0.4;
      translate: -1.75rem 2.5rem;
    }
    15% {
      scale: 2.2;
      translate: -1.75rem 2rem;
    }
    65% {
      scale: 1.9;
      translate: -1.75rem 0.5rem;
    }
  }
</style>
