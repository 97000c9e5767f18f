import { changesBetween, type Changes, type FeedEntry, type Id } from '@roundkeeper/protocol';
import type { Board, Game, Sight } from '../game/game.ts';
import { plainState, viewOfGame } from '../game/watch.ts';
import type { Row, Session } from '../table/log.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import type { Audience } from '../table/state.ts';
import { tableView, type SessionView } from '../table/view.ts';
import { narrateRow } from './feed.ts';

/** A session with the views that were last sent, which the next ones are diffed against. */
export interface Head {
  session: Session;
  /** The game that the views were built from: see `plainState`. */
  plainGame: Board;
  gm: SessionView;
  public: SessionView;
}

/** Given the head before, the new views share all that has not changed with its views. */
export function headOf(game: Game, session: Session, before?: Head): Head {
  const earlier = before && { value: before.session.game, result: before.plainGame };
  const plainGame = plainState(game, session.game, earlier);
  return {
    session,
    plainGame,
    gm: look(game, session, plainGame, 'gm', before),
    public: look(game, session, plainGame, 'public', before),
  };
}

export function viewOf(head: Head, audience: Audience): SessionView {
  if (audience === 'gm' || audience === 'public') return head[audience];

  const table = tableView(head.session.table, audience);
  return table === head.public.table ? head.public : { ...head.public, table };
}

function look(
  game: Game,
  { table, ledger }: Session,
  state: Board,
  sight: Sight,
  before: Head | undefined,
): SessionView {
  const earlier = before && { state: before.plainGame, view: before[sight].game };
  const mayRewind = sight === 'gm' || !table.hasGm;

  return {
    table: before?.session.table === table ? before[sight].table : tableView(table, sight),
    game: viewOfGame(game, state, sight, earlier),
    step: ledger.steps.count,
    canUndo: mayRewind && ledger.timeline.last !== null,
    canRedo: mayRewind && ledger.timeline.redo.length > 0,
  };
}

/** What one row changes for one audience. */
export interface Update {
  changes: Changes;
  entries: FeedEntry[];
}

export interface Updates {
  gm: Update;
  /** Undefined if the public sees nothing of the row. */
  public: Update | undefined;
  /** The players whose update is not the public's. */
  seats: ReadonlyMap<Id, Update>;
}

/** Audiences that get the same thing get the same object, so it can be encoded once. */
export function updateFor(updates: Updates, audience: Audience): Update | undefined {
  return audience === 'gm' ? updates.gm : (updates.seats.get(audience) ?? updates.public);
}

/** Each audience's view is built first and diffed after, so no patch can carry a secret. */
export function updatesOf(
  game: Game,
  before: Head,
  after: Head,
  row: Pick<Row, 'key' | 'at' | 'seat' | 'events'>,
): Updates {
  const update = (audience: Audience): Update => ({
    changes: changesBetween(viewOf(before, audience), viewOf(after, audience)),
    entries: narrateRow(game, row, audience),
  });

  const open = update('public');
  const inPublic = !isEmpty(open);
  const seats = new Map<Id, Update>();

  // Of a row that the public sees, a seat gets more only for the journal or an abridged event.
  const { table } = after.session;
  const isAbridged = row.events.some((event) =>
    TABLE_EVENTS.get(event.type)?.forSpectators?.(event),
  );
  const { pages, pins } = before.session.table;
  if (!inPublic || isAbridged || table.pages !== pages || table.pins !== pins) {
    for (const { id, gm } of Object.values(table.seats)) {
      if (gm) continue;
      const own = update(id);
      // The sender sees its own row even if nothing came of it, since that is its answer.
      if (!isEmpty(own) || id === row.seat) seats.set(id, own);
    }
  }

  const gm: Update = {
    changes: changesBetween(before.gm, after.gm),
    entries: readAlike(game, row.events) ? open.entries : narrateRow(game, row, 'gm'),
  };
  // The server sends a change to the table's documents in a form that differs by audience.
  const isShared = table === before.session.table && isSame(gm, open);
  return { gm: isShared ? open : gm, public: inPublic ? open : undefined, seats };
}

function isEmpty({ changes, entries }: Update): boolean {
  return changes.length === 0 && entries.length === 0;
}

/** Whether the GM is sure to be told of these events just what the public is. */
function readAlike(game: Game, events: Row['events']): boolean {
  return events.every((event) => {
    const definition = TABLE_EVENTS.get(event.type);
    return definition ? !definition.narrate : game.readsAlike?.(event);
  });
}

function isSame(one: Update, other: Update): boolean {
  return one.entries === other.entries && areSameChanges(one.changes, other.changes);
}

function areSameChanges(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  for (let at = 0; at < one.length; at++) if (!areSameChanges(one[at], other[at])) return false;
  return one.length === other.length;
}
