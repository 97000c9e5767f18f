import type { Game } from '../game/game.ts';
import type { Row, Session } from '../table/log.ts';
import { isAnonymous } from '../table/pause.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import { audienceOf, type SeenBy } from '../table/state.ts';
import type { Decision } from './decision.ts';
import { advanceUnseen, markSeen, revOf } from './ledger.ts';
import type { Request } from './request.ts';
import { headOf, updatesOf, type Head, type Updates } from './views.ts';

/** A row, the head that it leads to, and what to send once it is stored. */
export interface Commit extends Updates {
  row: Row;
  head: Head;
}

export function commitOf(play: Decision, before: Head, request: Request, at: number): Commit {
  const { game, table, state, events } = play;
  const { key, fingerprint } = request;
  const { drew } = play.dice;
  const seat = isAnonymous(request.command) ? null : request.seat;

  const advanced = advanceUnseen(before.session.ledger, { events, drew }, play.point);
  const views = headOf(game, { table, game: state, ledger: advanced }, before);
  const updates = updatesOf(game, before, views, { key, at, seat, events });

  const seenBy = whoSaw(updates, events);
  const ledger = markSeen(advanced, seenBy);
  const rev = revOf(ledger, audienceOf(table.seats[seat ?? '']));
  const mark = markIn(updates);

  return {
    row: { seq: ledger.seq, key, fingerprint, seat, rev, at, events, drew, seenBy, mark },
    head: { ...views, session: { table, game: state, ledger } },
    gm: updates.gm,
    public: updates.public,
    seats: updates.seats,
  };
}

/** The commit of a row that another process decided, given the session that it leads to. */
export function follow(game: Game, before: Head, row: Row, after: Session): Commit {
  const head = headOf(game, after, before);
  return { row, head, ...updatesOf(game, before, head, row) };
}

function whoSaw(updates: Updates, events: Row['events']): SeenBy {
  if (updates.public) return 'all';

  // Those who sit down later may read it too, so it cannot be a list of today's seats.
  const forAllSeats = events.some((e) => TABLE_EVENTS.get(e.type)?.seenBy?.(e) === 'seats');
  return forAllSeats ? 'seats' : [...updates.seats.keys()];
}

function markIn(updates: Updates): Row['mark'] {
  let latest: Row['mark'] = null;
  for (const { mark, milestone } of updates.public?.entries ?? []) {
    if (mark === 'start' || mark === 'end') latest = mark;
    else if (milestone) latest ??= 'milestone';
  }
  return latest;
}
