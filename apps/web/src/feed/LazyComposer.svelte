<!-- @component
The chat box. A phone starts with the feed out of sight, so the game's script goes first there. The
box follows at the first touch that is no move, or soon after, to be at hand even if the line drops.
-->
<script lang="ts">
  import { onDestroy, type ComponentProps } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type Composer from './Composer.svelte';

  const LATEST_MS = 15_000;
  const MOVES = '.dock, button.card';

  const props: ComponentProps<typeof Composer> = $props();

  let wanted = $state(!matchMedia('(hover: none) and (width < 60rem)').matches);
  const want = () => (wanted = true);

  // Loading it then would hold up the result of a player's first move.
  function ontouch({ target }: Event) {
    if (!(target instanceof Element && target.closest(MOVES))) want();
  }

  const timer = setTimeout(want, LATEST_MS);
  onDestroy(() => clearTimeout(timer));
</script>

<svelte:window onpointerdown={ontouch} onclick={ontouch} onkeydown={want} />

{#if wanted}
  <Lazy quiet load={() => import('./Composer.svelte')}>
    {#snippet children(Loaded)}<Loaded {...props} />{/snippet}
  </Lazy>
{/if}
