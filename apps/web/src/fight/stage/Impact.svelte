<!-- @component The damage or healing of the last result, rising off whoever took it. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useArena } from '../context.svelte.ts';

  let { id }: { id: Id } = $props();

  const arena = useArena();
  const change = $derived(arena.isResultNew ? arena.result?.impacts?.[id] : undefined);
</script>

{#if change}
  {#key arena.result?.id}
    <b class={['numeric', { healed: change > 0 }]} aria-hidden="true">
      {change > 0 ? '+' : '−'}{Math.abs(change)}
    </b>
  {/key}
{/if}

<style>
  b {
    position: absolute;
    z-index: 2;
    top: 15%;
    left: 50%;
    visibility: hidden;
    color: var(--bad);
    font: 800 var(--text-2xl) / 1 var(--font-heading);
    translate: -50%;
    pointer-events: none;
    paint-order: stroke;
    -webkit-text-stroke: 6px var(--surface);
  }

  .healed {
    color: var(--good);
  }

  @media (prefers-reduced-motion: no-preference) {
    b {
      animation: rise 1.6s ease-out;
    }
  }

  @keyframes rise {
    from {
      visibility: visible;
      scale: 0.4;
    }
    12% {
      scale: 1.25;
    }
    65% {
      opacity: 1;
      scale: 1;
    }
    to {
      visibility: visible;
      opacity: 0;
      translate: -50% -2.5rem;
    }
  }
</style>
