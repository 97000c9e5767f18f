import { produce } from 'immer';
import type { Board, Game } from '../game/game.ts';
import type { Row, Session } from '../table/log.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import { EMPTY_TABLE, type Table } from '../table/state.ts';
import { advance, EMPTY_LEDGER } from './ledger.ts';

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
    ledger = advance(ledger, row);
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
