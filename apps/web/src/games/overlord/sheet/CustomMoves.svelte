<script lang="ts">
  import { describeMove, type Sheet } from '@roundkeeper/rules/games/overlord';
  import RemoveButton from '../../../ui/RemoveButton.svelte';
  import NewMove from './NewMove.svelte';

  interface Props {
    sheet: Sheet;
    draft: string;
    /** A foe's moves are made here. A player's need a price from the GM or a vote. */
    foe?: boolean;
  }

  let { sheet = $bindable(), draft, foe = false }: Props = $props();
</script>

<h3 class="eyebrow">Custom moves</h3>
{#each sheet.moves as move, index (move)}
  <div class="row nowrap">
    <p class="grow">
      <b>{move.name}</b>, {move.cost} mana<br /><small class="muted">{describeMove(move)}</small>
    </p>
    <RemoveButton name={move.name} onclick={() => sheet.moves.splice(index, 1)} />
  </div>
{/each}
{#if foe}
  <NewMove bind:sheet {draft} />
{:else}
  <p class="muted">
    <small>Invent a move at the table. Once the GM or a vote has priced it, it is kept here.</small>
  </p>
{/if}
