<!-- @component Healing items and aids outside a fight, and whom they are for. -->
<script lang="ts">
  import {
    abilityMove,
    counted,
    itemMove,
    type Aym,
    type Command,
    type Move,
    type Mover,
  } from '@roundkeeper/rules/games/aym';
  import { alliesOf } from '@roundkeeper/rules/encounter';
  import { untrack } from 'svelte';
  import Choice from '../../../fight/moves/Choice.svelte';
  import { useTable } from '../../../table/context.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { describeCure, wasteOf, type Waste } from '../fight/cures.svelte.ts';

  interface Props {
    mover: Mover;
    intent: string;
    onuse: (command: Command) => void;
  }

  let { mover, intent, onuse }: Props = $props();

  const table = useTable<Aym>();
  const group = $props.id();
  let ticked = $state(untrack(() => [mover.id]));
  let waste = $state.raw<Waste>();

  const allies = $derived(alliesOf(table.view, mover));
  const patients = $derived(allies.filter(({ id }) => ticked.includes(id)));
  const moves = $derived([
    ...mover.sheet.inventory
      .filter(({ kind, count }) => kind === 'heal' && count > 0)
      .map((item) => itemMove(mover, item)),
    ...mover.sheet.abilities
      .filter(({ kind, healing, condition }) => kind === 'aid' && (healing > 0 || condition))
      .map((aid) => abilityMove(mover, aid)),
  ]);
  const reachesSeveral = $derived(moves.some(({ mostTargets }) => mostTargets > 1));

  function whyNot({ mostTargets }: Move): string | undefined {
    if (patients.length === 0) return 'Tick whom it is for';
    return patients.length > mostTargets
      ? `For ${counted(mostTargets, 'ally', 'allies')} at most`
      : undefined;
  }

  function notesOn(move: Move) {
    const cure = move.amount > 0 ? describeCure(move, patients) : undefined;
    if (move.source === 'item') return [cure, `${move.usesLeft} left`];
    const reach = move.mostTargets > 1 ? `up to ${move.mostTargets} allies` : undefined;
    return [cure, move.condition?.name, reach, table.viewer.gm ? undefined : 'takes a ruling'];
  }

  function use(move: Move) {
    const targets = patients.map(({ id }) => id);
    if (move.source !== 'item') {
      onuse({ type: 'ability.attempt', character: mover.id, ability: move.name, intent, targets });
      return;
    }
    const command: Command = { type: 'item.use', by: mover.id, item: move.name, intent, targets };
    waste = wasteOf(move, patients, command);
    if (!waste) onuse(command);
  }
</script>

{#if moves.length > 0}
  <fieldset>
    <legend>Whom to heal or aid</legend>
    {#each allies as { id, name, health, maxHealth, band } (id)}
      <label class="row nowrap">
        {#if reachesSeveral}
          <input type="checkbox" value={id} bind:group={ticked} />
        {:else}
          <input
            type="radio"
            name={group}
            checked={ticked.includes(id)}
            onchange={() => (ticked = [id])}
          />
        {/if}
        <span class="grow truncate">{name}</span>
        <small class="muted numeric">{band ?? `${health} of ${maxHealth} HP`}</small>
      </label>
    {/each}
  </fieldset>
  <div class="grid" role="group" aria-label="Ways to help">
    {#each moves as move (`${move.source} ${move.name}`)}
      {const reason = $derived(whyNot(move))}
      <Choice
        label={move.name}
        notes={reason ? [reason] : notesOn(move)}
        disabled={reason !== undefined}
        onclick={() => use(move)}
      />
    {/each}
  </div>
{/if}

{#if waste}
  {const { title, warning, command } = $derived(waste)}
  <Confirm
    {title}
    action="Use it anyway"
    onconfirm={() => onuse(command)}
    onclose={() => (waste = undefined)}
  >
    {warning}
  </Confirm>
{/if}

<style>
  label {
    min-height: var(--tap);
  }
</style>
