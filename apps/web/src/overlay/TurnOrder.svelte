<!-- @component The round and its turns, along the top of the frame. It is empty between fights. -->
<script lang="ts">
  import { underWay } from '@roundkeeper/rules/encounter';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';
  import { useTable } from '../table/context.ts';
  import { takesTurns } from './content.ts';

  const MOST_SHOWN = 8;

  const table = useTable();
  const view = $derived(takesTurns(table.view) && underWay(table.view) ? table.view : undefined);
  const order = $derived(
    (view?.fight?.order ?? [])
      .flatMap((id) => view?.characters[id] ?? [])
      .filter(({ down }) => !down),
  );

  // Nobody can scroll a stream, so a long order moves along with the turn.
  const turn = $derived(order.findIndex(({ id }) => id === view?.fight?.active));
  const first = $derived(Math.max(0, Math.min(turn - 1, order.length - MOST_SHOWN)));
</script>

{#if view?.fight}
  <div class="turns">
    <p class="heading">Round {view.fight.round}</p>
    <ol class="row nowrap" aria-label="Turn order">
      {#each order.slice(first, first + MOST_SHOWN) as combatant (combatant.id)}
        <li class="row nowrap" aria-current={combatant.id === view.fight.active}>
          <CharacterPortrait of={combatant} size={36} />
          <bdi class="truncate">{combatant.name}</bdi>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .turns {
    --gap: var(--space-2);

    display: flex;
    align-items: center;
    align-self: center;
    gap: var(--space-4);
    max-width: 100%;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--surface);
  }

  p {
    flex: none;
    color: var(--accent);
  }

  ol,
  li {
    min-width: 0;
  }

  li {
    max-width: 14rem;
    padding: 3px var(--space-2) 3px 3px;
    border-radius: var(--radius-sm);
    font-weight: 600;
  }

  [aria-current='true'] {
    flex: none;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
