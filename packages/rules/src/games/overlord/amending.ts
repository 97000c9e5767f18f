import { amendingOfTurns } from '../../encounter/amending.ts';
import type { Amending } from '../../game/game.ts';
import type { Event } from './schemas/events.ts';

/** A class can take back the falls of the latest result, and whatever they led to. */
export function amending(event: Event): Amending | undefined {
  if (event.type === 'result.stood') return { closes: true };
  if (!('result' in event)) return amendingOfTurns(event);
  return { closes: event.type === 'result.rolled', takesBack: event.risen, reports: event.fallen };
}
