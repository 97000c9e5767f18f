<script lang="ts">
  import { AYM_LIMITS, figure, type Aym } from '@roundkeeper/rules/games/aym';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTable } from '../../../table/context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable<Aym>();
  const form = $props.id();
  const leftOut = new SvelteSet<string>();
  let amount = $state(50);

  const heroes = $derived(Object.values(table.view.characters).filter(({ foe }) => !foe));
  const characters = $derived(heroes.map(({ id }) => id).filter((id) => !leftOut.has(id)));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send({ type: 'points.award', characters, amount })) onclose();
  }
</script>

<Dialog title="Award points" {onclose}>
  <form id={form} {onsubmit}>
    <Stepper
      label="Points each"
      step={10}
      min={-AYM_LIMITS.pointsInStat}
      max={AYM_LIMITS.pointsInStat}
      bind:value={amount}
    />
  </form>
  <p class="muted">
    Ten points buy a die, and every thousand spent is a level. A number below 0 takes an award back.
  </p>
  {#each heroes as { id, name, awarded = 0 } (id)}
    <Toggle
      label={name}
      help="{figure(awarded)} awarded so far"
      checked={!leftOut.has(id)}
      onchange={(isIn) => (isIn ? leftOut.delete(id) : leftOut.add(id))}
    />
  {/each}
  {#snippet footer()}
    <button {form} class="btn primary" disabled={characters.length === 0}> Award </button>
  {/snippet}
</Dialog>
