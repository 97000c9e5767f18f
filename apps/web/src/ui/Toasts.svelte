<script lang="ts">
  import { openDialogs } from './open-dialogs.svelte.ts';
  import { toasts } from './toast.svelte.ts';

  /** The dialog that they are in, if any. */
  let { dialog }: { dialog?: string } = $props();
</script>

<div class="toasts stack" role="status" aria-atomic="false">
  {#if openDialogs.topmost === dialog}
    {#each toasts.shown as toast (toast)}
      <p class="notice {toast.tone}">{toast.text}</p>
    {/each}
  {/if}
</div>

<style>
  .toasts {
    --gap: var(--space-2);

    position: fixed;
    z-index: 100;
    inset: 4rem var(--space-3) auto;
    align-items: center;
    pointer-events: none;
  }

  .notice {
    max-width: min(30rem, 100%);
    border-color: var(--tone);
    font-weight: 550;
    box-shadow: var(--shadow-lg);
    animation: drop 180ms ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -0.75rem;
    }
  }
</style>
