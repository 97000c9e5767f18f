<script lang="ts">
  import { figure } from '@roundkeeper/rules';
  import type { AwardUnit } from '@roundkeeper/rules/campaign';
  import { untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { useCampaign } from './table.ts';

  interface Props {
    unit: AwardUnit;
    usual: number;
    step: number;
    most: number;
    /** What follows a character's tally: "awarded so far". */
    tally: string;
    onclose: () => void;
    /** What the award buys. */
    children: Snippet;
  }

  let { unit, usual, step, most, tally, onclose, children }: Props = $props();

  const table = useCampaign();
  const form = $props.id();
  const sending = new Task();
  const leftOut = new SvelteSet<string>();
  let amount = $state(untrack(() => usual));

  const heroes = $derived(
    Object.values(table.view.characters).filter(({ foe, summoned }) => !foe && !summoned),
  );
  const characters = $derived(heroes.map(({ id }) => id).filter((id) => !leftOut.has(id)));

  const onsubmit = sending.submit(async () => {
    if (await table.send({ type: `${unit}s.award`, characters, amount })) onclose();
  });
</script>

<Dialog title="Award {unit}s" {onclose}>
  <form id={form} {onsubmit}>
    <Stepper
      label={unit === 'level' ? 'Levels each' : 'Points each'}
      {step}
      min={-most}
      max={most}
      bind:value={amount}
    />
  </form>
  <p class="muted">{@render children()} A number below 0 takes an award back.</p>
  {#each heroes as { id, name, awarded = 0 } (id)}
    <Toggle
      label={name}
      help="{figure(awarded)} {tally}"
      checked={!leftOut.has(id)}
      onchange={(isIn) => (isIn ? leftOut.delete(id) : leftOut.add(id))}
    />
  {/each}
  {#snippet footer()}
    <button {form} class="btn primary" disabled={characters.length === 0}>Award</button>
  {/snippet}
</Dialog>
