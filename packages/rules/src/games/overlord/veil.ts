import type { Sight } from '../../game/index.ts';
import { isAttack, isVeiled } from './results.ts';
import type { Attack, Check, Result, Target } from './schemas/result.ts';

/** A result as an audience may see it. Whoever it still lists as veiled has no numbers in it. */
export function seenResult(result: Result, sight: Sight): Result {
  if (!result.veiled) return result;
  if (sight === 'gm') return { ...result, veiled: undefined };
  return isAttack(result) ? veilAttack(result) : veilCheck(result);
}

function veilAttack(attack: Attack): Attack {
  const veilTarget = (target: Target): Target => {
    const { id, row, outcome } = target;
    return isVeiled(attack, id) ? { id, avoidance: 0, defence: 0, row, outcome } : target;
  };
  const theirs = (value: number) => (isVeiled(attack, attack.by) ? 0 : value);

  return {
    ...attack,
    attack: theirs(attack.attack),
    swings: attack.swings.map(({ roll, damageRoll, targets }) => ({
      roll: theirs(roll),
      damageRoll: damageRoll && theirs(damageRoll),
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
