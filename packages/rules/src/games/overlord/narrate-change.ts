import type { FeedEntry } from '@roundkeeper/protocol';
import { isAttack } from './results.ts';
import type { EventOf, Upshot } from './schemas/events.ts';
import type { Names, Result } from './schemas/result.ts';

type Amendment = EventOf<`result.${'amended' | 'overruled' | 'geared'}`>;

/** What a result came to, which everybody is told even of a veiled foe's. */
export function upshotOf(result: Result): Upshot {
  if (!isAttack(result)) {
    const passed = result.attempts.filter(({ success }) => success).length;
    return result.opposed ?? { passed, tried: result.attempts.length };
  }

  const outcomes = result.swings.flatMap(({ targets }) => targets.map(({ outcome }) => outcome));
  const hits = outcomes.filter((outcome) => typeof outcome === 'number');
  if (hits.length > 0) return { damage: hits.reduce((sum, each) => sum + each) };
  return outcomes.includes('avoided') ? 'avoided' : 'miss';
}

/** Release 1.0.0 did not record what an amended result had been. */
export function changeIn(event: Amendment): FeedEntry['change'] {
  const { before, result, names } = event;
  if (!before) return undefined;

  const tell = (upshot: Upshot) => tellUpshot(upshot, result, names);
  return { cause: causeOf(event), before: tell(before), after: tell(upshotOf(result)) };
}

function tellUpshot(upshot: Upshot, result: Result, names: Names): string {
  if (upshot === 'miss') return 'a miss';
  if (upshot === 'avoided') return isAttack(result) && result.resisted ? 'resisted' : 'dodged';
  if ('damage' in upshot) return `${upshot.damage} damage`;
  if ('winner' in upshot) return `${upshot.winner === null ? 'nobody' : names[upshot.winner]} wins`;
  if (upshot.tried > 1) return `${upshot.passed} of ${upshot.tried} pass`;
  return upshot.passed > 0 ? 'success' : 'failure';
}

function causeOf(event: Amendment): string {
  const { names } = event;
  switch (event.type) {
    case 'result.amended': {
      const classes = event.spends.map((spend) => spend.class).join(' and ');
      return `${names[event.spends[0]?.by ?? '']}'s ${classes}`;
    }
    case 'result.overruled':
      return `${event.spend.class} not doubled`;
    case 'result.geared': {
      const { by, item, overruled } = event.claim;
      return overruled ? `${item} disallowed` : `${names[by]}'s ${item}`;
    }
  }
}
