<!-- @component An amendment, as a button that says what it would do. -->
<script lang="ts">
  import { useOverlord } from '../table.ts';
  import type { Offer } from './amenders.ts';

  interface Props {
    offer: Offer;
    /** Says whose class it is. */
    named?: boolean;
  }

  let { offer, named = false }: Props = $props();

  const table = useOverlord();
  const { by, spent, says, how, command } = $derived(offer);
</script>

<button type="button" class="btn" title={how} onclick={() => table.send(command)}>
  <span>
    <b>{named ? `${by.name}'s ` : ''}{spent}:</b>
    {says}
  </span>
</button>

<style>
  button {
    justify-content: flex-start;
    min-width: 0;
    padding-inline: var(--space-3);
    border-color: var(--accent-line);
    background: var(--accent-soft);
    font-size: 0.8125rem;
    font-weight: 450;
    text-align: start;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--accent);
  }
</style>
