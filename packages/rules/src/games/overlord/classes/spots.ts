import type { Rules } from '../house-rules.ts';
import { isAttack, isVeiled } from '../results.ts';
import type { Attack, Result, Slot, Spot, Swing } from '../schemas/result.ts';

/** The direction in which each number helps the attack, or the one who is checking. */
export const HELPFUL: Record<Slot, 'raise' | 'lower'> = {
  attackRoll: 'lower',
  attackStat: 'raise',
  avoidRoll: 'raise',
  avoidStat: 'lower',
  damageRoll: 'raise',
  damageStat: 'raise',
  defence: 'lower',
  roll: 'lower',
  stat: 'raise',
};

/** Every number that a class can change: the rolls that have been seen, and the stats that they met. */
export function spotsIn(result: Result, rules: Rules): Spot[] {
  if (!isAttack(result)) {
    return result.attempts.flatMap(({ id }): Spot[] => [
      { slot: 'roll', of: id },
      { slot: 'stat', of: id },
    ]);
  }
  return result.swings.flatMap((swing, index) => {
    const spots = spotsInSwing(result, swing, rules);
    return index === 0 ? spots : spots.map((spot): Spot => ({ ...spot, swing: 1 }));
  });
}

function spotsInSwing(attack: Attack, { targets }: Swing, rules: Rules): Spot[] {
  const spots: Spot[] = [{ slot: 'attackRoll' }, { slot: 'attackStat' }];

  for (const { id: of, outcome, avoidRoll } of targets) {
    if (outcome === 'miss') continue;
    // Whether a veiled foe had to roll at all would tell of its stats.
    if (avoidRoll !== undefined && !isVeiled(attack, of)) spots.push({ slot: 'avoidRoll', of });
    spots.push({ slot: 'avoidStat', of });
    if (outcome !== 'avoided') spots.push({ slot: 'defence', of });
  }
  if (targets.some(({ outcome }) => typeof outcome === 'number')) {
    if (rules.classesOnDamageDice) spots.push({ slot: 'damageRoll' });
    spots.push({ slot: 'damageStat' });
  }
  return spots;
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.slot === b.slot && a.swing === b.swing && a.of === b.of;
}
