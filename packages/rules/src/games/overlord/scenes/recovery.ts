import { isDead, manaOf, maxVitality, vitalityOf } from '../fighter.ts';
import type { Recovery } from '../schemas/events.ts';
import { fullMana } from '../sheet/derived.ts';
import type { Field, Known } from '../types.ts';

/** Everybody but the foes and the dead rests. */
export function rests({ rules }: Field, fighter: Known): boolean {
  return !fighter.foe && !isDead(fighter, rules);
}

/** What a rest would give each of these, leaving out whoever has nothing to gain. */
export function recoveries(field: Field, fighters: Known[], vitality: boolean): Recovery[] {
  const { rules } = field;
  return fighters.flatMap((fighter) => {
    const { name, sheet } = fighter;
    if (!sheet || !rests(field, fighter)) return [];

    const lost = maxVitality(sheet, rules) - (vitalityOf(fighter, rules) ?? 0);
    const gain = { mana: fullMana(sheet.stats) - manaOf(fighter), vitality: vitality ? lost : 0 };
    return gain.mana + gain.vitality > 0 ? { name, ...gain } : [];
  });
}
