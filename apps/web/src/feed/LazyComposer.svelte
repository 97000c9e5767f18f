<!-- @component
The chat box. A phone starts with the feed out of sight, so the game's script goes first there. The
box follows at the first touch or soon after, to be at hand even if the line then drops.
-->
<script lang="ts">
  import { onDestroy, type ComponentProps } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type Composer from './Composer.svelte';

  const LATEST_MS = 15_000;

  const props: ComponentProps<typeof Composer> = $props();

  let wanted = $state(!matchMedia('(hover: none) and (width < 60rem)').matches);
  const want = () => (wanted = true);

  const timer = setTimeout(want, LATEST_MS);
  onDestroy(() => clearTimeout(timer));
</script>

<svelte:window onpointerdown={want} onclick={want} onkeydown={want} />

{#if wanted}
  <Lazy quiet load={() => import('./Composer.svelte')}>
    {#snippet children(Loaded)}<Loaded {...props} />{/snippet}
  </Lazy>
{/if}
