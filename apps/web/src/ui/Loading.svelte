<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';

  let { text = 'Loading…' }: { text?: string } = $props();
</script>

<p class="stack muted" role="status"><span><Dices size={28} /></span><small>{text}</small></p>

<style>
  p {
    align-items: center;
    margin: auto;
    padding: var(--space-6);
    /* Most loads are over before it would show. */
    animation: fade-in 0s 250ms backwards;
  }

  span {
    display: grid;
    color: var(--accent);
    animation: tumble 1.4s ease-in-out infinite;
  }

  @keyframes tumble {
    to {
      rotate: 1turn;
    }
  }
</style>
