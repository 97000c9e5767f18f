<!-- @component Whatever has the stage: a scene, or the fight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useArena } from '../context.svelte.ts';
  import Scene from './Scene.svelte';

  /** `instead` takes the place of both, as the dashboard does. */
  let { instead }: { instead?: Snippet } = $props();

  const arena = useArena();
</script>

{#if arena.fight?.title}
  <Lazy quiet load={() => import('../../scenes/stage/FightTitle.svelte')}>
    {#snippet children(FightTitle)}<FightTitle fight={arena.fight} />{/snippet}
  </Lazy>
{/if}

{#if instead}
  {@render instead()}
{:else if arena.showsScene}
  <Lazy load={() => import('../../scenes/stage/SceneStage.svelte')}>
    {#snippet children(SceneStage)}<SceneStage />{/snippet}
  </Lazy>
{:else}
  <Scene />
{/if}
