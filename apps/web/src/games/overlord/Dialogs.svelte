<script lang="ts">
  import { onDestroy, type Component } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { dialogs, type Opened } from './dialogs.svelte.ts';

  type Loader = () => Promise<{ default: Component }>;

  const LOADERS: Record<Opened['name'], Loader> = {
    heal: () => import('./moves/HealDialog.svelte'),
    special: () => import('./moves/SpecialDialog.svelte'),
    boost: () => import('./moves/StatBoostDialog.svelte'),
    effect: () => import('./moves/EffectDialog.svelte'),
    invent: () => import('./moves/InventDialog.svelte'),
    classes: () => import('./classes/ClassesDialog.svelte'),
    gear: () => import('./classes/GearDialog.svelte'),
    check: () => import('./scenes/CheckDialog.svelte'),
    rest: () => import('./scenes/RestDialog.svelte'),
    sasuga: () => import('./scenes/SasugaDialog.svelte'),
  };

  onDestroy(() => dialogs.close());
</script>

{#each dialogs.opened ? [dialogs.opened] : [] as opened (opened)}
  <Lazy quiet load={LOADERS[opened.name]}>
    {#snippet children(Dialog)}<Dialog />{/snippet}
  </Lazy>
{/each}
