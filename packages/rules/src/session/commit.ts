import { diff, type FeedEntry, type Id } from '@roundkeeper/protocol';
import type { Patch } from 'immer';
import { audienceOf, type Audience, type SeenBy } from '../table/audience.ts';
import { TABLE_EVENTS, isTableEvent } from '../table/events.ts';
import { isAnonymous } from '../table/pause.ts';
import type { Decision } from './decision.ts';
import { narrateRow } from './feed.ts';
import { headOf, viewOf, type Head } from './head.ts';
import { enter, revOf, timelineAfter } from './ledger.ts';
import type { Request } from './request.ts';
import type { Row } from './row.ts';

/** What one row changes for one audience. */
export interface Update {
  patches: Patch[];
  entries: FeedEntry[];
}

/** A decided command: the row to store, and what to send once it is stored. */
export interface Commit {
  row: Row;
  head: Head;
  gm: Update;
  public: Update | undefined;
  /** The seats whose update is not the public's. */
  seats: ReadonlyMap<Id, Update>;
}

/** Audiences that get the same thing get the same object, so it can be encoded once. */
export function updateFor(commit: Commit, audience: Audience): Update | undefined {
  return audience === 'gm' ? commit.gm : (commit.seats.get(audience) ?? commit.public);
}

export function commitOf(play: Decision, before: Head, request: Request, at: number): Commit {
  const { game, table, state, events } = play;
  const { key, fingerprint } = request;
  const { drew } = play.dice;
  const told = { key, at, events };

  // Who sees a row follows from the views, which need only the part of the ledger that does not.
  const was = before.session.ledger;
  const timeline = timelineAfter(was, events, false);
  const views = headOf(game, { table, game: state, ledger: { ...was, timeline } });
  const update = (audience: Audience): Update => ({
    patches: diff(viewOf(before, audience), viewOf(views, audience)),
    entries: narrateRow(game, told, audience),
  });

  const open = update('public');
  const inPublic = !isEmpty(open);
  const seats = new Map<Id, Update>();

  if (!inPublic || mayDifferBySeat(play)) {
    for (const seat of Object.values(table.seats)) {
      if (seat.gm) continue;
      const own = update(seat.id);
      if (!isEmpty(own) || seat.id === request.seat) seats.set(seat.id, own);
    }
  }

  const seenBy: SeenBy = inPublic ? 'all' : isForAllSeats(events) ? 'seats' : [...seats.keys()];
  const ledger = enter(was, { events, drew, seenBy });

  // Seats differ in their revisions, so even the sender's would give an anonymous sender away.
  const seat = isAnonymous(request.command) ? null : request.seat;
  const rev = revOf(ledger, audienceOf(table.seats[seat ?? '']));

  return {
    row: {
      seq: ledger.seq,
      key,
      fingerprint,
      seat,
      rev,
      at,
      events,
      drew,
      seenBy,
      mark: bracketIn(open.entries),
    },
    head: { session: { table, game: state, ledger }, gm: views.gm, public: views.public },
    gm: update('gm'),
    public: inPublic ? open : undefined,
    seats,
  };
}

function bracketIn(entries: FeedEntry[]): Row['mark'] {
  const marks = entries.map(({ mark }) => mark);
  return marks.findLast((mark) => mark === 'start' || mark === 'end') ?? null;
}

function isEmpty({ patches, entries }: Update): boolean {
  return patches.length === 0 && entries.length === 0;
}

/** Only the table tells one seat from another, and among public rows only through handouts. */
function mayDifferBySeat({ table, before }: Decision): boolean {
  return table.handouts !== before.table.handouts;
}

function isForAllSeats(events: Row['events']): boolean {
  return events.some(
    (event) => isTableEvent(event) && TABLE_EVENTS.get(event.type)?.seenBy?.(event) === 'seats',
  );
}
