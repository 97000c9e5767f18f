<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import { listed, type Seen } from '@roundkeeper/rules/encounter';
  import type { Snippet } from 'svelte';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import type { Move } from '../screens.ts';
  import Face from '../stage/Face.svelte';
  import Choice from './Choice.svelte';
  import { numberKeys } from './number-keys.ts';

  let { actor, aside }: { actor: Seen; aside?: Snippet } = $props();

  const arena = useArena();
  const { aim, screens } = arena;
  const again = $derived(aim.again);

  const reserves = $derived([
    ...(actor.health === undefined ? [] : [`${screens.health} ${actor.health}`]),
    ...(screens.pools?.(actor) ?? []).map(({ label, value }) => `${label} ${value}`),
  ]);

  const begin = (move: Move) => (move.disabled ? toast(move.disabled) : aim.begin(move));
  const repeat = () => again && aim.make(again.move, again.targets);
  const endTurn = () => arena.send({ type: 'turn.end', by: actor.id });
  const namesOf = (ids: string[]) => listed(ids.flatMap((id) => arena.combatant(id)?.name ?? []));

  shortcut({
    key: 'a',
    label: 'The same move again',
    run: repeat,
    when: () => again !== undefined,
  });
  shortcut({ key: 'e', label: 'End the turn', run: endTurn, when: () => !actor.hidden });
  numberKeys(() => aim.moves.map((move) => ({ label: move.label, run: () => begin(move) })));
</script>

<div class="head">
  <Face combatant={actor} size={32} />
  <div class="who">
    <h2 class="truncate">{actor.hidden ? `${actor.name}, from hiding` : `${actor.name}'s move`}</h2>
    <small class="muted numeric truncate">{reserves.join(' · ')}</small>
  </div>
  <div class="ends row nowrap">
    {#if actor.hidden}
      <button type="button" class="btn small" onclick={() => (aim.ambusher = undefined)}>
        Stay hidden
      </button>
    {:else}
      <button type="button" class="btn small" onclick={endTurn}>End turn</button>
    {/if}
    {@render aside?.()}
  </div>
  {#if screens.Options}
    <div class="options stack">
      {#key actor.id}<screens.Options id={actor.id} />{/key}
    </div>
  {/if}
</div>

<div class="choices">
  {#if again}
    <Choice
      primary
      label="Again"
      notes={[again.move.label, namesOf(again.targets)]}
      onclick={repeat}
    >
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
  .head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .who {
    display: grid;
    line-height: 1.2;
  }

  .ends {
    --gap: var(--space-1);
  }

  h2 {
    font-size: var(--text-md);
  }

  small {
    font-size: var(--text-xs);
  }

  .options {
    --gap: var(--space-1);

    grid-column: 1 / -1;
  }

  @container dock (width >= 48rem) {
    .head {
      grid-template-columns: auto fit-content(30%) minmax(0, 1fr) auto;

      > .ends {
        grid-column: 4;
      }
    }

    .options {
      grid-area: 1 / 3;
      margin-inline-start: var(--space-4);
    }
  }
</style>
