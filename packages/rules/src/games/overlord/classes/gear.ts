/* An item that names no stat, or another one, can be claimed for one of its owner's rolls. */

import type { Id } from '@roundkeeper/protocol';
import { stacksOf } from '../../../campaign/stacks.ts';
import { GEAR_BONUS, gearBonus } from '../fighter.ts';
import { isAttack } from '../results.ts';
import type { Result, Spot } from '../schemas/result.ts';
import type { ActiveStat } from '../sheet/stats.ts';
import type { Field, Known } from '../types.ts';
import { prospectOf } from './prospect.ts';
import { spotsIn } from './spots.ts';

/** The gear on a character's sheet, and the items that it carries. */
export function itemsOf(field: Field, { id, sheet }: Known): string[] {
  const items = [...(sheet?.gear ?? []), ...stacksOf(field, id)];
  return [...new Set(items.flatMap(({ name }) => name ?? []))];
}

/** The stat that a character attacks, avoids or checks with. Defence is no roll. */
function statRolledIn(result: Result, id: Id): ActiveStat | undefined {
  if (!isAttack(result)) return result.attempts.find((attempt) => attempt.id === id)?.stat;
  if (result.by === id) return result.stat;

  const targets = result.swings.flatMap((swing) => swing.targets);
  if (!targets.some((target) => target.id === id && target.outcome !== 'miss')) return;
  return result.resisted ? 'resistance' : 'evasion';
}

/** Gear does not stack, and a roll has one claim even if that is overruled. */
export function mayClaim(result: Result, { id, sheet }: Known): boolean {
  const stat = statRolledIn(result, id);
  if (!stat || !sheet || gearBonus(sheet.gear, stat) > 0) return false;
  return !result.claims?.some(({ by }) => by === id);
}

/** The result with one character's stat changed, as if they had rolled with that. */
export function withBonus(result: Result, id: Id, bonus: number): Result {
  if (!isAttack(result)) {
    const attempts = result.attempts.map((attempt) =>
      attempt.id === id ? { ...attempt, value: attempt.value + bonus } : attempt,
    );
    return { ...result, attempts };
  }
  if (result.by === id) return { ...result, attack: result.attack + bonus };

  const swings = result.swings.map((swing) => ({
    ...swing,
    targets: swing.targets.map((target) =>
      target.id === id ? { ...target, avoidance: target.avoidance + bonus } : target,
    ),
  }));
  return { ...result, swings };
}

/** "turns this into a miss". Nothing, where a veiled foe's numbers decide. */
export function claimProspect(field: Field, by: Known, result: Result): string | undefined {
  const isRaised = ({ slot, of }: Spot) =>
    isAttack(result) && result.by === by.id
      ? slot === 'attackStat' || slot === 'damageStat'
      : of === by.id && (slot === 'stat' || slot === 'avoidStat');

  const shifts = spotsIn(result, field.rules)
    .filter(isRaised)
    .map((spot) => ({ ...spot, by: by.id, class: '', shift: GEAR_BONUS }));
  return prospectOf(field, by, result, shifts)?.says;
}
