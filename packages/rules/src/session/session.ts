import { produce } from 'immer';
import type { Board, Game } from '../game/game.ts';
import { TABLE_EVENTS } from '../table/events.ts';
import { EMPTY_TABLE, type Table } from '../table/state.ts';
import { EMPTY_LEDGER, enter, type Ledger } from './ledger.ts';
import type { Row } from './row.ts';

/** What a log folds to. It is plain JSON, and a snapshot is nothing but this. */
export interface Session<State extends Board = Board> {
  table: Table;
  game: State;
  ledger: Ledger;
}

/** A session before its first row. */
export function blankSession(game: Game): Session {
  const state = game.initial(game.schemas.rules.parse({}));
  return { table: EMPTY_TABLE, game: state, ledger: EMPTY_LEDGER };
}

export function fold(game: Game, from: Session, rows: Iterable<Row>): Session {
  let { table, game: state, ledger } = from;

  for (const row of rows) {
    for (const event of row.events) {
      table = evolveTable(table, event);
      state = evolveGame(game, state, event);
    }
    ledger = enter(ledger, row);
  }
  return { table, game: state, ledger };
}

export function evolveTable(table: Table, event: { type: string }): Table {
  const evolve = TABLE_EVENTS.get(event.type)?.table;
  return evolve ? produce(table, (draft) => void evolve(draft, event)) : table;
}

export function evolveGame(game: Game, state: Board, event: { type: string }): Board {
  const definition = TABLE_EVENTS.get(event.type);
  if (!definition) return produce(state, (draft) => void game.evolve(draft, event));

  const evolve = definition.board;
  return evolve ? produce(state, (draft) => evolve(draft, event)) : state;
}
