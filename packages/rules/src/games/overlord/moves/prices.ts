import { leastSpecialCost } from '../attack/strike.ts';
import { manaOf, vitalityOf } from '../fighter.ts';
import { OVERLORD_LIMITS } from '../limits.ts';
import type { CustomMove } from '../sheet/sheet.ts';
import type { Body, Field, Known } from '../types.ts';

export const MANA_PER_VITALITY = 5;
export const MANA_PER_STAT_POINT = 2;
export const POTENT = { min: 5, max: 30 };

/** The least and the most that a custom move can be priced at. */
export function priceRange(fighter: Body, move: CustomMove): { min: number; max: number } {
  if (move.kind === 'action') return POTENT;
  const isSpecial = move.kind === 'summon' || move.stat === 'special';
  return { min: isSpecial ? leastSpecialCost(fighter) : 0, max: OVERLORD_LIMITS.sheetNumber };
}

/** The most that a healer can usefully restore, as far as the healer can tell. */
export function mostHealing(field: Field, by: Known, target: Known): number {
  const affordable = Math.floor(manaOf(by) / MANA_PER_VITALITY);
  const vitality = vitalityOf(target, field.rules);
  if (target.down && field.rules.death === 'hardcore') return 0;
  if (vitality === undefined) return target.band === 'unhurt' ? 0 : affordable;
  return Math.min(affordable, (target.maxHealth ?? 0) - vitality);
}
