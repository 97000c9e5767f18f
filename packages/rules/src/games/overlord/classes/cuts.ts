/*
 * All that can be promised against a veiled attacker, whose dice and stats are secret: a point off
 * its damage roll, or a point more soaked up, is a point off the damage that everybody was shown.
 */

import type { Id } from '@roundkeeper/protocol';
import { blowsOf } from '../attack/blows.ts';
import { minimumDamage } from '../attack/strike.ts';
import { damageTerms } from '../checks/blow.ts';
import type { Rules } from '../house-rules.ts';
import { shiftOn } from '../results.ts';
import type { Attack, Spend } from '../schemas/result.ts';
import { withSpends } from './classes.ts';

export function isCut({ slot, shift }: Spend): boolean {
  return (slot === 'damageRoll' && shift < 0) || (slot === 'defence' && shift > 0);
}

export function damageAfterCuts(attack: Attack, cuts: Spend[], id: Id, rules: Rules): number {
  const least = minimumDamage(rules);
  const amended = withSpends(attack, cuts);
  const blowsAfter = blowsOf(amended, least);
  let total = 0;

  for (const [place, { swing, target, blow }] of blowsOf(attack, least).entries()) {
    if (target.id !== id || typeof target.outcome !== 'number') continue;

    const offRoll = shiftOn(attack, 'damageRoll', swing) - shiftOn(amended, 'damageRoll', swing);
    const soaked = damageTerms(blowsAfter[place]?.blow ?? blow).soak - damageTerms(blow).soak;
    total += Math.max(least, target.outcome - offRoll - soaked);
  }
  return total;
}
