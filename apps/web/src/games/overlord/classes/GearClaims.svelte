<!-- @component The items that a character could claim for the last roll, and what that would do. -->
<script lang="ts">
  import {
    claimProspect,
    GEAR_BONUS,
    itemsOf,
    type Result,
    type SeenFighter,
  } from '@roundkeeper/rules/games/overlord';
  import { useOverlord } from '../table.ts';

  interface Props {
    fighter: SeenFighter;
    result: Result;
    onclaimed?: () => void;
  }

  let { fighter, result, onclaimed }: Props = $props();

  const table = useOverlord();
  const says = $derived(claimProspect(table.view, fighter, result));

  async function claim(item: string) {
    const command = { type: 'gear.claim', by: fighter.id, result: result.id, item } as const;
    if (await table.send(command)) onclaimed?.();
  }
</script>

<section class="stack" aria-label="{fighter.name}'s gear" style:--gap="var(--space-2)">
  <h3 class="eyebrow">Does {fighter.name}'s gear help?</h3>
  <p>An item adds {GEAR_BONUS} to the stat{says && `, which ${says}`}. It is not used up.</p>
  <div class="row">
    {#each itemsOf(table.view, fighter) as item (item)}
      <button type="button" class="btn" onclick={() => claim(item)}>{item}</button>
    {/each}
  </div>
</section>

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
