import { withActual, woundOf } from '../../../encounter/health.ts';
import type { Wound } from '../../../encounter/state.ts';
import type { Rules } from '../house-rules.ts';
import { maxHp } from '../sheet/points.ts';
import { HP_PER_DIE } from '../sheet/stats.ts';
import type { Fighter } from '../state.ts';

export const vitals = {
  maxHealth: ({ sheet }: Fighter): number => maxHp(sheet),
  downAt: ({ sheet }: Fighter, rules: Rules): number => beatenAt(maxHp(sheet), rules),
};

/** A character's health after so much damage, or after healing if it is below 0. */
export function woundBy(fighter: Fighter, damage: number, rules: Rules): Wound {
  const wound = woundOf(vitals, fighter, fighter.lost + damage, rules);
  return damage === 0 ? wound : withActual(wound, fighter, -damage);
}

/** The HP at which a character is out: none in a campaign, and one die's worth in a chat battle. */
export function beatenAt(max: number, { mode, firstBlood }: Rules): number {
  if (mode === 'campaign') return 0;
  if (max > HP_PER_DIE) return HP_PER_DIE;
  return firstBlood ? max - 1 : 0;
}
