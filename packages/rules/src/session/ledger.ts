import type { Id } from '@roundkeeper/protocol';
import type { Audience, SeenBy } from '../table/audience.ts';
import { isTableEvent } from '../table/events.ts';
import type { Timeline } from '../table/timeline.ts';
import type { Row } from './row.ts';
import { NO_STEPS, stepsAfter, type Steps } from './steps.ts';

/** What a session counts as its log grows. It holds log positions, so it is in no view. */
export interface Ledger {
  /** The last row. */
  seq: number;
  /** How many rows everybody saw, how many only the seats did, and how many each seat alone. */
  seen: { all: number; seats: number; own: Record<Id, number> };
  /** How many rolls the open seeds and the secret ones have drawn. */
  drawn: Row['drew'];
  steps: Steps;
  timeline: Timeline;
}

export const EMPTY_LEDGER: Ledger = {
  seq: 0,
  seen: { all: 0, seats: 0, own: {} },
  drawn: [0, 0],
  steps: NO_STEPS,
  timeline: { last: null, lastPublic: null, voided: [], redo: [] },
};

/** How many rows this audience may see: the same on every process, and blind to the rest. */
export function revOf({ seq, seen }: Ledger, audience: Audience): number {
  if (audience === 'gm') return seq;
  if (audience === 'public') return seen.all;
  return seen.all + seen.seats + (seen.own[audience] ?? 0);
}

export function enter(ledger: Ledger, row: Pick<Row, 'events' | 'drew' | 'seenBy'>): Ledger {
  return witness(enterUnseen(ledger, row), row.seenBy);
}

/** All of an entry that views depend on. Who saw the row follows from the views, so comes after. */
export function enterUnseen(
  ledger: Ledger,
  { events, drew }: Pick<Row, 'events' | 'drew'>,
): Ledger {
  return {
    seq: ledger.seq + 1,
    seen: ledger.seen,
    drawn: [ledger.drawn[0] + drew[0], ledger.drawn[1] + drew[1]],
    steps: stepsAfter(ledger.steps, events),
    timeline: timelineAfter(ledger, events),
  };
}

export function witness(entered: Ledger, seenBy: SeenBy): Ledger {
  const { seq, seen, drawn, steps, timeline } = entered;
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

function timelineAfter({ seq, timeline }: Ledger, events: Row['events']): Timeline {
  if (seq === 0) return timeline;

  let after = timeline;
  let changesGame = false;
  for (const event of events) {
    if (!isTableEvent(event) || event.type === 'rules.changed') {
      changesGame = true;
    } else if (event.type === 'rewind.done') {
      after = event.timeline;
      // Bringing back counts as a move, so that an undo returns to the play that it displaced.
      changesGame = event.way === 'bringBack';
    } else if (event.type === 'rewind.exempted') {
      return { ...timeline, lastPublic: seq + 1, redo: event.keepsRedo ? timeline.redo : [] };
    }
  }
  return changesGame ? { ...after, last: seq + 1, redo: [] } : after;
}
