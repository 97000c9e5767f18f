import type { Id } from '@roundkeeper/protocol';
import type { Viewer } from '../game/character.ts';
import type { Action, Command, Game } from '../game/game.ts';
import type { Pause } from './state.ts';
import type { SessionView, TableView } from './view.ts';

/** A command as it is sent: a move names its step, and any command may bring real dice. */
export type Sent<C extends Command = Command> = C & { step?: string; faces?: number[] };

export function viewerOf(table: Pick<TableView, 'seats' | 'hasGm'>, seat: Id | null): Viewer {
  const { gm = false, host } = table.seats[seat ?? ''] ?? {};
  return { seat, gm, tableHasGm: table.hasGm, ...(host && { host }) };
}

/** Ties a move to the moment that this view shows, so that it cannot land on a later one. */
export function stamp<C extends Command>(view: SessionView, command: C): Sent<C> {
  if (command.by === undefined) return command;
  return { ...command, step: String(view.step) };
}

export function blocksMoves(paused: Pause | null, viewer: Viewer): boolean {
  return paused !== null && paused !== 'rewind' && !viewer.gm;
}

/** The moves open to a seat, ready to send. */
export function actionsOf(
  game: Pick<Game, 'actions'>,
  view: SessionView,
  seat: Id | null,
): Action<Sent>[] {
  const viewer = viewerOf(view.table, seat);
  if (seat === null || blocksMoves(view.table.paused, viewer)) return [];

  return game
    .actions(view.game, viewer)
    .map((action) => ({ ...action, command: stamp(view, action.command) }));
}
