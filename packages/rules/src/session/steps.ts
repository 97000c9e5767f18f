import type { Id } from '@roundkeeper/protocol';
import type { TableEvent } from '../table/events.ts';
import type { Row } from './row.ts';

/** A move made from a view that is more moves old than this is late, whoever has moved since. */
const REMEMBERED = 64;

/** What it takes to tell whether a move was made for a moment that has passed. */
export interface Steps {
  /** How many moves and rewinds the public has seen. A move names the count that its sender saw. */
  count: number;
  /** Who made the latest moves, oldest first, back to the last rewind at most. */
  movers: Id[];
}

export const NO_STEPS: Steps = { count: 0, movers: [] };

export function stepsAfter(steps: Steps, events: Row['events']): Steps {
  let { count, movers } = steps;

  for (const event of events) {
    if (is(event, 'step.taken')) movers = movers.slice(1 - REMEMBERED).concat(event.by);
    else if (is(event, 'rewind.done') && event.public) movers = [];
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

function is<Type extends TableEvent['type']>(
  event: { type: string },
  type: Type,
): event is Extract<TableEvent, { type: Type }> {
  return event.type === type;
}
