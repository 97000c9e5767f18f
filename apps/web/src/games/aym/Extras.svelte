<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../table/context.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { waste } from './fight/cures.svelte.ts';
  import HabitChoice from './fight/HabitChoice.svelte';
  import { forgetSkill } from './fight/skill-choice.svelte.ts';

  const table = useTable<Aym>();
  const mine = $derived(
    Object.values(table.view.characters).filter(
      ({ owner }) => owner !== null && owner === table.viewer.seat,
    ),
  );
  // A chat battle with somebody to run it is a chat plot, which has checks too.
  const hasStory = $derived(table.view.rules.mode === 'campaign' || table.viewer.tableHasGm);

  // A skill has to suit the moment, so the choice lasts for one move only.
  $effect(() => {
    void table.sender?.moves;
    forgetSkill();
  });
</script>

{#if !table.readOnly}
  {#if mine.length > 0}
    <div class="grid" style:--column="19rem">
      {#each mine as fighter (fighter.id)}<HabitChoice {fighter} />{/each}
    </div>
  {/if}
  {#if waste.asked}
    <Lazy quiet load={() => import('./fight/WasteConfirm.svelte')}>
      {#snippet children(WasteConfirm)}<WasteConfirm />{/snippet}
    </Lazy>
  {/if}
  {#if hasStory}
    <Lazy quiet load={() => import('./campaign/Story.svelte')}>
      {#snippet children(Story)}<Story />{/snippet}
    </Lazy>
  {/if}
{/if}
