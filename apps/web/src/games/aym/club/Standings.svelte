<!-- @component The season so far: each fighter's record, and the latest battles. -->
<script lang="ts">
  import { byStanding, counted, isRunning, type Aym } from '@roundkeeper/rules/games/aym';
  import { underWay } from '@roundkeeper/rules/encounter';
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../../../table/context.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import WatchAgain from './WatchAgain.svelte';

  const COLUMNS = { wins: 'Won', losses: 'Lost', draws: 'Drawn', titles: 'Titles' } as const;
  const FIGURES = ['wins', 'losses', 'draws', 'titles'] as const;

  const table = useTable<Aym>();
  const { season, characters, tournament } = $derived(table.view);
  const { records, battles } = $derived(season);
  const fighters = $derived(
    byStanding(
      Object.values(characters).filter(({ hidden }) => !hidden),
      records,
    ),
  );
  let isRestarting = $state(false);

  const winsOver = (one: Id, other: Id) => records[one]?.beat[other] ?? 0;

  function headToHead(id: Id): string[] {
    return fighters.flatMap((other) => {
      const [won, lost] = [winsOver(id, other.id), winsOver(other.id, id)];
      return won + lost > 0 ? `${won}–${lost} against ${other.name}` : [];
    });
  }

  function resultOf({ winner, duel, fighters }: (typeof battles)[number]): string {
    if (duel) return duel.join(winner === null ? ' drew with ' : ' beat ');
    return `${winner ?? 'Nobody'} won a battle of ${fighters}`;
  }
</script>

<div class="row spread">
  <h3>Season {season.number}</h3>
  {#if table.mayRule && !table.readOnly}
    <button
      type="button"
      class="btn small"
      disabled={isRunning(tournament) || underWay(table.view)}
      onclick={() => (isRestarting = true)}
    >
      Start a new season
    </button>
  {/if}
</div>

<table>
  <thead>
    <tr>
      <th scope="col">Fighter</th>
      {#each FIGURES as figure (figure)}<th scope="col">{COLUMNS[figure]}</th>{/each}
    </tr>
  </thead>
  {#each fighters as { id, name } (id)}
    {const meetings = $derived(headToHead(id))}
    <tbody>
      <tr>
        <th scope="rowgroup"><bdi>{name}</bdi></th>
        {#each FIGURES as figure (figure)}<td>{records[id]?.[figure] ?? 0}</td>{/each}
      </tr>
      {#if meetings.length > 0}
        <tr>
          <td class="meetings muted" colspan={FIGURES.length + 1}>
            {#each meetings as meeting, place (place)}<small>{meeting}</small>{/each}
          </td>
        </tr>
      {/if}
    </tbody>
  {/each}
</table>

{#if battles.length > 0}
  <h3>Latest battles</h3>
  <ol aria-label="Latest battles">
    {#each battles.toReversed() as battle (battle.replay)}
      <li class="row nowrap">
        <span class="grow">
          {resultOf(battle)}
          <small class="muted">
            {battle.forfeit ? 'by forfeit' : `in ${counted(battle.rounds, 'round')}`}
          </small>
        </span>
        <WatchAgain moment={battle.replay} of={resultOf(battle)} />
      </li>
    {/each}
  </ol>
{/if}

{#if isRestarting}
  <Confirm
    title="Start season {season.number + 1}?"
    action="Start it"
    onconfirm={() => table.send({ type: 'season.start' })}
    onclose={() => (isRestarting = false)}
  >
    Every record goes back to nothing. The old battles can still be watched under Replay.
  </Confirm>
{/if}

<style>
  li,
  tbody {
    border-bottom: 1px solid var(--line);
  }

  th,
  td {
    padding: var(--space-1);
    border: 0;
    text-align: end;
    vertical-align: baseline;
  }

  th:first-child {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }

  ol {
    padding: 0;
  }

  .meetings {
    padding-top: 0;
    text-align: start;
    overflow-wrap: anywhere;

    small {
      display: inline-block;
      margin-inline-end: var(--space-3);
    }
  }
</style>
