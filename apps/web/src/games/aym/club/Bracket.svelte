<!-- @component A tournament's matches, a column for each round. -->
<script lang="ts">
  import {
    isReady,
    roundName,
    roundsToFinal,
    type Aym,
    type Bracket,
    type Match,
  } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import WatchAgain from './WatchAgain.svelte';

  let { bracket }: { bracket: Bracket } = $props();

  const table = useTable<Aym>();
  const names = $derived(new Map(bracket.entrants.map(({ id, name }) => [id, name])));
  const rounds = $derived([...new Set(bracket.matches.map(({ round }) => round))]);
  const isOn = ({ number, winner }: Match) => !winner && table.view.duel?.match === number;
  const pairing = ({ fighters }: Match) =>
    fighters.map((id) => names.get(id ?? '')).join(' against ');

  const present = $derived(
    (bracket.matches.find(isOn) ?? bracket.matches.find(isReady))?.round ?? rounds.at(-1),
  );

  /** Sideways only, and by itself, since nobody can scroll an overlay. */
  function bringIntoView(round: HTMLElement) {
    const { parentElement: frame, offsetLeft, offsetWidth } = round;
    frame?.scrollTo({ left: offsetLeft + offsetWidth - frame.clientWidth });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
<div class={['rounds', bracket.format]} role="group" aria-label="Bracket" tabindex="0">
  {#each rounds as round (round)}
    <div class="round" {@attach round === present && bringIntoView}>
      <h3 class="eyebrow">{roundName(round, roundsToFinal(bracket))}</h3>
      <ol>
        {#each bracket.matches.filter((match) => match.round === round) as match (match.number)}
          <li class={{ on: isOn(match) }} aria-current={isOn(match)}>
            <div class="grow">
              {#each match.fighters as id, corner (corner)}
                {const hasWon = $derived(id !== null && match.winner === id)}
                <p class={{ won: hasWon, muted: id === null || (match.winner && !hasWon) }}>
                  <bdi>
                    {names.get(id ?? '') ?? (match.by === 'bye' ? 'Bye' : 'To be decided')}
                  </bdi>
                  {#if hasWon}<span class="sr-only">wins</span>{/if}
                  {#if !hasWon && match.by === 'forfeit'}<small>forfeit</small>{/if}
                </p>
              {/each}
            </div>
            {#if match.replay}<WatchAgain moment={match.replay} of={pairing(match)} />{/if}
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .rounds {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(9rem, 1fr);
    grid-auto-flow: column;
    gap: var(--space-4);
    overflow-x: auto;
  }

  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-1);
  }

  ol {
    display: flex;
    flex-direction: column;
    justify-content: space-around;
    gap: var(--space-1);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-sm);
  }

  .knockout .round:not(:last-child) li::after {
    position: absolute;
    inset-inline-start: 100%;
    width: var(--space-4);
    border-top: 1px solid var(--line-strong);
    content: '';
  }

  .on {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-1);
    padding-block: 2px;
  }

  p + p {
    border-top: 1px solid var(--line);
  }

  bdi {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  small {
    flex: none;
  }

  .won {
    color: var(--accent);
    font-weight: 700;
  }
</style>
