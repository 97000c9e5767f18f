<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import { listed, type Seen } from '@roundkeeper/rules/encounter';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import type { Move } from '../screens.ts';
  import Face from '../stage/Face.svelte';
  import Choice from './Choice.svelte';
  import { numberKeys } from './number-keys.ts';

  let { actor }: { actor: Seen } = $props();

  const arena = useArena();
  const { aim, screens } = arena;
  const again = $derived(aim.again);

  const begin = (move: Move) => (move.disabled ? toast(move.disabled) : aim.begin(move));
  const repeat = () => again && aim.make(again.move, again.targets);
  const endTurn = () => arena.send({ type: 'turn.end', by: actor.id });
  const namesOf = (ids: string[]) => listed(ids.flatMap((id) => arena.combatant(id)?.name ?? []));

  shortcut({ key: 'a', label: 'The same move again', run: repeat, when: () => again !== undefined });
  shortcut({ key: 'e', label: 'End the turn', run: endTurn, when: () => !actor.hidden });
  numberKeys(() => aim.moves.map((move) => ({ label: move.label, run: () => begin(move) })));
</script>

<div class="row nowrap">
  <Face combatant={actor} size={28} />
  <h2 class="grow truncate">
    {actor.hidden ? `${actor.name} strikes from hiding` : `${actor.name}'s move`}
  </h2>
  {#if actor.hidden}
    <button type="button" class="btn small" onclick={() => (aim.ambusher = undefined)}>
      Stay hidden
    </button>
  {:else}
    <button type="button" class="btn small" onclick={endTurn}>End turn</button>
  {/if}
</div>

{#if screens.Options}{#key actor.id}<screens.Options id={actor.id} />{/key}{/if}

<div class="choices">
  {#if again}
    <Choice primary label="Again" notes={[again.move.label, namesOf(again.targets)]} onclick={repeat}>
      <Repeat />
    </Choice>
  {/if}
  {#each aim.moves as move (move.key)}
    <Choice
      label={move.label}
      notes={move.disabled ? [move.disabled] : [move.cost, move.odds]}
      title={move.help}
      aria-disabled={move.disabled !== undefined}
      onclick={() => begin(move)}
    >
      {#if move.icon}<move.icon />{/if}
    </Choice>
  {/each}
</div>

<style>
  h2 {
    font-size: var(--text-md);
  }
</style>
