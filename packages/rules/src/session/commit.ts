import type { Game } from '../game/game.ts';
import { audienceOf, type SeenBy } from '../table/audience.ts';
import { TABLE_EVENTS } from '../table/events.ts';
import { isAnonymous } from '../table/pause.ts';
import type { Decision } from './decision.ts';
import { headOf, type Head } from './head.ts';
import { enterUnseen, revOf, witness } from './ledger.ts';
import type { Request } from './request.ts';
import type { Row } from './row.ts';
import { fold } from './session.ts';
import { updatesOf, type Updates } from './update.ts';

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

  const entered = enterUnseen(before.session.ledger, { events, drew });
  const views = headOf(game, { table, game: state, ledger: entered }, before);
  const updates = updatesOf(game, before, views, { key, at, seat, events });

  const seenBy = witnesses(updates, events);
  const ledger = witness(entered, seenBy);
  const rev = revOf(ledger, audienceOf(table.seats[seat ?? '']));
  const mark = bracketIn(updates);

  return {
    row: { seq: ledger.seq, key, fingerprint, seat, rev, at, events, drew, seenBy, mark },
    head: { session: { table, game: state, ledger }, gm: views.gm, public: views.public },
    gm: updates.gm,
    public: updates.public,
    seats: updates.seats,
  };
}

/** The commit of a row that is stored already, as when another process decided it. */
export function follow(game: Game, before: Head, row: Row): Commit {
  const head = headOf(game, fold(game, before.session, [row]), before);
  return { row, head, ...updatesOf(game, before, head, row) };
}

function witnesses(updates: Updates, events: Row['events']): SeenBy {
  if (updates.public) return 'all';

  // Those who sit down later may read it too, so it cannot be a list of today's seats.
  const forAllSeats = events.some((e) => TABLE_EVENTS.get(e.type)?.seenBy?.(e) === 'seats');
  return forAllSeats ? 'seats' : [...updates.seats.keys()];
}

function bracketIn(updates: Updates): Row['mark'] {
  let bracket: Row['mark'] = null;
  for (const { mark } of updates.public?.entries ?? []) {
    if (mark === 'start' || mark === 'end') bracket = mark;
  }
  return bracket;
}
