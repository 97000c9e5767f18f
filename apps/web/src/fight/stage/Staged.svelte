<!-- @component Whatever has the stage: a scene, or the fight. -->
<script lang="ts">
  import { underWay } from '@roundkeeper/rules/encounter';
  import type { Snippet } from 'svelte';
  import { chanceWhenPlaying, chanceWhenWatching } from '../../app/preferences.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { useArena } from '../context.svelte.ts';
  import Battlefield from './Battlefield.svelte';

  /** `instead` takes the place of both, as the dashboard does. */
  let { instead }: { instead?: Snippet } = $props();

  const arena = useArena();
  const chance = $derived(arena.table.me ? chanceWhenPlaying : chanceWhenWatching);
</script>

{#if arena.fight?.title}
  <Lazy quiet load={() => import('../../scenes/stage/FightTitle.svelte')}>
    {#snippet children(FightTitle)}<FightTitle fight={arena.fight} />{/snippet}
  </Lazy>
{/if}

<!-- A replay has no connection, and its moments pass too quickly. -->
{#if chance.value && arena.table.connection && underWay(arena.view)}
  <Lazy quiet load={() => import('../chance/Chance.svelte')}>
    {#snippet children(Chance)}<Chance />{/snippet}
  </Lazy>
{/if}

{#if instead}
  {@render instead()}
{:else if arena.showsScene}
  <Lazy load={() => import('../../scenes/stage/SceneStage.svelte')}>
    {#snippet children(SceneStage)}<SceneStage />{/snippet}
  </Lazy>
{:else}
  <Battlefield />
{/if}
