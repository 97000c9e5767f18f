import { startingPoints } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { diceFor, HP_PER_DIE, type Stat } from './stats.ts';

export function pointsIn(of: Sheet, stat: Stat): number {
  return startingPoints(of, stat) + of.bought[stat];
}

export function statDice(of: Sheet, stat: Stat): number {
  return diceFor(pointsIn(of, stat));
}

export function maxHp(of: Sheet): number {
  return statDice(of, 'hp') * HP_PER_DIE;
}
