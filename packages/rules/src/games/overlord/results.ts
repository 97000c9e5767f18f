import type { Id } from '@roundkeeper/protocol';
import type { Sight } from '../../game/index.ts';
import type { Attack, Attempt, Check, Names, Result, Slot, Target } from './schemas/result.ts';
import type { Field } from './types.ts';

export function isAttack(result: Result): result is Attack {
  return 'swings' in result;
}

/** Whoever rolled, and whoever it was aimed at. */
export function involvedIn(result: Result): Id[] {
  if (isAttack(result)) {
    return [result.by, ...result.swings.flatMap(({ targets }) => targets.map(({ id }) => id))];
  }
  const rollers = result.attempts.map(({ id }) => id);
  return result.special ? [...rollers, result.special.on] : rollers;
}

/** What the classes spent so far add to one number. */
export function shiftOn({ spends }: Result, slot: Slot, swing = 0, of?: Id): number {
  let shift = 0;
  for (const spend of spends ?? []) {
    if (spend.slot === slot && (spend.swing ?? 0) === swing && spend.of === of)
      shift += spend.shift;
  }
  return shift;
}

export function isVeiled({ veiled }: Result, id: Id): boolean {
  return veiled?.includes(id) ?? false;
}

export function namesOf({ characters }: Field, ids: Id[]): Names {
  const names: Names = {};
  for (const id of ids) names[id] = characters[id]?.name ?? 'Somebody';
  return names;
}

/** A result as an audience may see it. Whoever it still lists as veiled has no numbers in it. */
export function seenResult(result: Result, sight: Sight): Result {
  if (!result.veiled) return result;
  if (sight === 'gm') return { ...result, veiled: undefined };
  return isAttack(result) ? veilAttack(result) : veilCheck(result);
}

function veilAttack(attack: Attack): Attack {
  const veilTarget = (target: Target): Target => {
    const { id, row, ownDamage, outcome } = target;
    if (!isVeiled(attack, id)) return target;
    return { id, avoidance: 0, defence: 0, row, ...(ownDamage && { ownDamage }), outcome };
  };
  const theirs = (value: number) => (isVeiled(attack, attack.by) ? 0 : value);

  return {
    ...attack,
    attack: theirs(attack.attack),
    swings: attack.swings.map(({ roll, damageRoll, secretDamage, targets }) => ({
      roll: theirs(roll),
      damageRoll: damageRoll && (secretDamage ? 0 : theirs(damageRoll)),
      ...(secretDamage && { secretDamage }),
      targets: targets.map(veilTarget),
    })),
  };
}

function veilCheck(check: Check): Check {
  const attempts = check.attempts.map((attempt) =>
    isVeiled(check, attempt.id) ? { ...attempt, value: 0, roll: 0 } : attempt,
  );
  return { ...check, attempts };
}

/** An attempt's roll and stat, with the difficulty and every class counted in. */
export function amended(
  check: Check,
  { id, roll, value }: Attempt,
): { roll: number; stat: number } {
  return {
    roll: roll + check.difficulty + shiftOn(check, 'roll', 0, id),
    stat: value + shiftOn(check, 'stat', 0, id),
  };
}
