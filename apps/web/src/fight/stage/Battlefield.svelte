<!-- @component The fight as a stage of cards. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Empty from '../../ui/Empty.svelte';
  import { useArena } from '../context.svelte.ts';
  import { faceOff, sidesOf } from '../order.ts';
  import Card from './Card.svelte';
  import Ground from './Ground.svelte';
  import Turns from './Turns.svelte';

  const arena = useArena();
  const fighting = $derived(arena.everybody.filter(({ watching }) => !watching));
  const facing = $derived(faceOff(sidesOf(fighting, arena.table.viewer.seat)));
</script>

<section class="scene stack" aria-label="The stage">
  <h2 class="sr-only">The stage</h2>
  {#if arena.everybody.length === 0}
    <Empty icon={Swords} title="The stage is empty" text="Characters appear here as they join." />
  {:else}
    <Turns />
    <Ground {facing}>
      {#snippet member(combatant)}<li><Card {combatant} size={facing.size} /></li>{/snippet}
    </Ground>
  {/if}
</section>

<style>
  .scene {
    --gap: var(--space-1);

    container: scene / inline-size;
    flex: 1 0 auto;
  }

  li {
    display: grid;
    min-width: 0;
    container: card / inline-size;
    /* A card that has not changed is then not painted again. */
    contain: layout;
  }
</style>
