<!-- @component Adds a custom move to a foe's sheet, at the price that its maker names. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { OVERLORD_LIMITS, priceRange, type Sheet } from '@roundkeeper/rules/games/overlord';
  import { untrack } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import { enterMovesOn } from '../../../ui/enter.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import { blankInvention, moveOf, priceOf } from '../moves/invention.ts';
  import MoveFields from '../moves/MoveFields.svelte';
  import { useOverlord } from '../table.ts';

  let { sheet = $bindable(), draft: name }: { sheet: Sheet; draft: string } = $props();

  const form = $props.id();
  const draft = useOverlord().draft(
    untrack(() => `${name}.move`),
    blankInvention('physAtk'),
  );
  let isOpen = $state(false);

  const move = $derived({ ...moveOf(draft.value), name: draft.value.name.trim() });
  const range = $derived(priceRange({ sheet, conditions: [] }, move));
  const { cost, misprice } = $derived(priceOf(draft.value, range));
  const problem = $derived(
    sheet.moves.some((other) => other.name === move.name) ? 'It has a move of that name' : misprice,
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!move.name || problem) return;
    sheet.moves.push({ ...move, cost });
    draft.clear();
    isOpen = false;
  }
</script>

<div class="row">
  <button
    type="button"
    class="btn small"
    disabled={sheet.moves.length >= OVERLORD_LIMITS.sheetRows}
    onclick={() => (isOpen = true)}
  >
    <Plus /> Add a move
  </button>
</div>

{#if isOpen}
  <Dialog title="A custom move" onclose={() => (isOpen = false)}>
    <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>
      <DraftNotice {draft} />
      <MoveFields bind:invention={draft.value} />
      <Stepper label="Mana" {...range} value={cost} onchange={(to) => (draft.value.cost = to)} />
    </form>
    {#snippet footer()}
      <b class="grow" aria-live="polite">{problem}</b>
      <button {form} class="btn primary" disabled={!move.name || problem !== undefined}>
        Add to the sheet
      </button>
    {/snippet}
  </Dialog>
{/if}
