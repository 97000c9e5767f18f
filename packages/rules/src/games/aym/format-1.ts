/* What format 1 left out of AYM's events. Its figures here never change. */

import { withRollers } from '../../encounter/format-1.ts';
import type { Event, Pool } from './events.ts';
import type { State } from './state.ts';

const COUNTS_FROM = 6;

export const fromFormat1 = { event: upgrade, state: (state: State): State => state };

function upgrade(event: Event): Event {
  switch (event.type) {
    case 'attack.resolved':
      return {
        ...event,
        attack: scored(event.attack),
        blows: event.blows.map((blow) => ({ ...blow, guard: scored(blow.guard) })),
        ...(event.skill && { skill: scored(event.skill) }),
      };
    case 'check.rolled':
      return { ...event, pool: scored(event.pool) };
    case 'initiative.ranked':
      return withRollers(event);
    default:
      return event;
  }
}

function scored<P extends Pool>(pool: P): P {
  return pool.roll ? { ...pool, roll: { countsFrom: COUNTS_FROM, ...pool.roll } } : pool;
}
