<!-- @component The next move and the Oracle, which stay in view for as long as the scene does. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import { useAskOracle } from '../oracle/context.ts';

  let { above, children }: { above?: Snippet; children: Snippet } = $props();

  const askOracle = useAskOracle();
</script>

<div class="dock stack">
  {@render above?.()}
  <div class="row nowrap">
    {@render children()}
    <button type="button" class="btn oracle" aria-haspopup="dialog" onclick={askOracle}>
      <Eye /> Oracle
    </button>
  </div>
</div>

<style>
  .dock {
    --gap: var(--space-2);

    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-wrap: anywhere;
  }

  .oracle {
    flex: none;
  }

  @container (width < 30rem) {
    .oracle {
      flex-direction: column;
      gap: 0;
      padding: 0 var(--space-2);
      font-size: var(--text-xs);
    }

    .row > :global(.btn) {
      padding-inline: var(--space-2);
    }
  }
</style>
