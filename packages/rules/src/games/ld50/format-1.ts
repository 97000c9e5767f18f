/* What format 1 left out of LD50's events. Its rules here never change. */

import type { Event, State } from './schemas/index.ts';

export const fromFormat1 = { event: upgrade, state: (state: State): State => state };

function upgrade(event: Event): Event {
  if (event.type === 'hero.edited') {
    const { onlyPortrait, ...edit } = event;
    return { changed: [onlyPortrait ? 'portrait' : 'description'], ...edit };
  }
  if (event.type === 'attempt.resolved' && event.discarded !== undefined) {
    const { attempt, result, discarded } = event;
    const failed = discarded + result.total - attempt.die < attempt.dc;
    return { wasFatal: failed && discarded <= result.ctdBefore, ...event };
  }
  return event;
}
