import { amendingOfTurns } from '../../encounter/amending.ts';
import type { Amending } from '../../game/game.ts';
import type { Event } from './events.ts';

/** Refusing a skill can take back the falls of the latest attack, and whatever they led to. */
export function amending(event: Event): Amending | undefined {
  switch (event.type) {
    case 'attack.resolved': {
      const fallen = event.blows.filter(({ wound }) => wound.down);
      return { closes: true, reports: fallen.map(({ wound }) => wound.id) };
    }
    case 'skill.judged': {
      const standing = event.undone.filter(({ wound }) => !wound.down);
      return { takesBack: standing.map(({ wound }) => wound.id) };
    }
    case 'skill.stood':
      return { closes: true };
    default:
      return amendingOfTurns(event);
  }
}
