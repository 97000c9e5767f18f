import { produce } from 'immer';
import { evolved } from '../game/evolved.ts';
import type { Game } from '../game/game.ts';
import type { TableAndGame } from '../table/define.ts';
import type { Row, Session } from '../table/log.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import { EMPTY_TABLE } from '../table/state.ts';
import { advance, EMPTY_LEDGER } from './ledger.ts';

/** A session before its first row. */
export function blankSession(game: Game): Session {
  const state = game.initial(game.schemas.rules.parse({}));
  return { table: EMPTY_TABLE, game: state, ledger: EMPTY_LEDGER };
}

/** The session after one more row. If the row is an undo, `point` is the session at `pointOfRow`. */
export function afterRow(game: Game, before: Session, row: Row, point?: Session): Session {
  let now: TableAndGame = before;
  for (const event of row.events) now = afterEvent(game, now, event, point);
  return { table: now.table, game: now.game, ledger: advance(before.ledger, row, point) };
}

export function afterEvent(
  game: Game,
  before: TableAndGame,
  event: { type: string },
  point: Session | undefined,
): TableAndGame {
  const { table, game: state } = before;
  const definition = TABLE_EVENTS.get(event.type);
  if (!definition) return { table, game: evolved(game, state, event) };

  const { table: changeTable, board: changeGame, replace } = definition;
  const changed = {
    table: changeTable ? produce(table, (draft) => void changeTable(draft, event)) : table,
    game: changeGame ? produce(state, (draft) => void changeGame(draft, event)) : state,
  };
  return replace?.(changed, event, { game, point }) ?? changed;
}
