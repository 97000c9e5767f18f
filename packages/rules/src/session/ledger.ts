import type { Id } from '@roundkeeper/protocol';
import { stepTaken } from '../table/characters.ts';
import type { Ledger, Row, Session, Steps, Timeline } from '../table/log.ts';
import { isTableEvent, TABLE_EVENTS } from '../table/registry.ts';
import { rewindDone } from '../table/rewind.ts';
import type { Audience, SeenBy } from '../table/state.ts';

/** A move made from a view that is more moves old than this is late, whoever has moved since. */
const REMEMBERED = 64;

export const EMPTY_LEDGER: Ledger = {
  seq: 0,
  seen: { all: 0, seats: 0, own: {} },
  drawn: [0, 0],
  steps: { count: 0, movers: [] },
  timeline: { last: null, lastPublic: null, voided: [], redo: [] },
};

/** How many rows this audience may see: the same on every process, and blind to the rest. */
export function revOf({ seq, seen }: Ledger, audience: Audience): number {
  if (audience === 'gm') return seq;
  if (audience === 'public') return seen.all;
  return seen.all + seen.seats + (seen.own[audience] ?? 0);
}

export function advance(ledger: Ledger, row: Row, point: Session | undefined): Ledger {
  return markSeen(advanceUnseen(ledger, row, point), row.seenBy);
}

/** All of an entry that views depend on. Who saw the row follows from the views, so comes after. */
export function advanceUnseen(
  ledger: Ledger,
  { events, drew }: Pick<Row, 'events' | 'drew'>,
  point: Session | undefined,
): Ledger {
  return {
    seq: ledger.seq + 1,
    seen: ledger.seen,
    drawn: [ledger.drawn[0] + drew[0], ledger.drawn[1] + drew[1]],
    steps: stepsAfter(ledger.steps, events),
    timeline: timelineAfter(ledger, events, point?.ledger.timeline),
  };
}

export function markSeen(advanced: Ledger, seenBy: SeenBy): Ledger {
  const { seq, seen, drawn, steps, timeline } = advanced;
  const isPublicMove = seenBy === 'all' && timeline.last === seq;
  return {
    seq,
    seen: countSeen(seen, seenBy),
    drawn,
    steps,
    timeline: isPublicMove ? { ...timeline, lastPublic: seq } : timeline,
  };
}

function countSeen(seen: Ledger['seen'], seenBy: SeenBy): Ledger['seen'] {
  if (seenBy === 'all') return { ...seen, all: seen.all + 1 };
  if (seenBy === 'seats') return { ...seen, seats: seen.seats + 1 };

  const own = { ...seen.own };
  for (const seat of seenBy) own[seat] = (own[seat] ?? 0) + 1;
  return { ...seen, own };
}

function timelineAfter(
  { seq, timeline }: Ledger,
  events: Row['events'],
  then = timeline,
): Timeline {
  if (seq === 0) return timeline;

  let after = timeline;
  let changesGame = false;
  for (const event of events) {
    if (!isTableEvent(event) || TABLE_EVENTS.get(event.type)?.undoable) {
      changesGame = true;
    } else if (event.type === 'rewind.done') {
      const { redo } = timeline;
      after = {
        ...then,
        voided: [...then.voided, [event.to + 1, seq]],
        redo: event.way === 'redo' ? redo.slice(0, -1) : [...redo, seq],
      };
      // Bringing back counts as a move, so that an undo returns to the play that it displaced.
      changesGame = event.way === 'bringBack';
    } else if (event.type === 'rewind.exempted') {
      return { ...timeline, lastPublic: seq + 1, redo: event.keepsRedo ? timeline.redo : [] };
    }
  }
  return changesGame ? { ...after, last: seq + 1, redo: [] } : after;
}

function stepsAfter(steps: Steps, events: Row['events']): Steps {
  let { count, movers } = steps;

  for (const event of events) {
    if (stepTaken.is(event)) movers = movers.slice(1 - REMEMBERED).concat(event.by);
    else if (rewindDone.is(event) && event.public) movers = [];
    else continue;
    count += 1;
  }
  return count === steps.count ? steps : { count, movers };
}

/** Whether, since this step, the character has not moved and the game has not been rewound. */
export function stillHolds({ count, movers }: Steps, step: unknown, character: Id): boolean {
  const movesSince = isCount(step) ? count - Number(step) : -1;
  if (movesSince < 0 || movesSince > movers.length) return false;
  return movers.lastIndexOf(character) < movers.length - movesSince;
}

function isCount(step: unknown): boolean {
  return typeof step === 'string' ? /^\d+$/.test(step) : Number.isInteger(step);
}
