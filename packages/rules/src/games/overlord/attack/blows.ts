import type { Id } from '@roundkeeper/protocol';
import {
  avoidanceAgainst,
  damageTerms,
  outcomeOf,
  type Blow,
  type Rolled,
} from '../checks/blow.ts';
import { degrees } from '../checks/check.ts';
import type { Roller } from '../checks/roller.ts';
import { ROWS } from '../checks/rows.ts';
import { isVeiled, shiftOn } from '../results.ts';
import type { Working } from '../schemas/events.ts';
import type { Attack, Swing, Target } from '../schemas/result.ts';

/** One swing at one target, with every class that has been spent on it counted in. */
export interface Amended {
  swing: number;
  target: Target;
  blow: Blow;
  rolled: Rolled;
}

export function blowsOf(attack: Attack, minimumDamage: number): Amended[] {
  return attack.swings.flatMap((swing, index) =>
    swing.targets.map((target) => blowAt(attack, swing, index, target, minimumDamage)),
  );
}

export function workingsOf(attack: Attack): Working[] {
  return blowsOf(attack, 0).map(({ blow, rolled }) => ({
    degrees: degrees(rolled.attack, blow.attack, blow.row),
    lowered: blow.avoidance - avoidanceAgainst(blow, rolled.attack),
    ...damageTerms(blow),
  }));
}

function blowAt(
  attack: Attack,
  shared: Swing,
  swing: number,
  target: Target,
  minimumDamage: number,
): Amended {
  const { id, avoidRoll } = target;
  const { damageRoll } = target.ownDamage ? target : shared;
  const blow: Blow = {
    row: ROWS[attack.row],
    avoidRow: ROWS[target.row ?? attack.row],
    attack: attack.attack + shiftOn(attack, 'attackStat', swing),
    power: attack.attack + shiftOn(attack, 'damageStat', swing),
    avoidance: target.avoidance + shiftOn(attack, 'avoidStat', swing, id),
    firm: attack.firm === true,
    defence: target.defence + shiftOn(attack, 'defence', swing, id),
    minimumDamage,
    onDice: shiftOn(attack, 'damageRoll', swing),
  };
  const rolled: Rolled = {
    attack: shared.roll + shiftOn(attack, 'attackRoll', swing),
    avoid: avoidRoll && avoidRoll + shiftOn(attack, 'avoidRoll', swing, id),
    damage: damageRoll,
  };
  return { swing, target, blow, rolled };
}

/** Marks the damage dice that are to be rolled in secret. */
function withSecrets(attack: Attack, swing: Swing): Swing {
  if (!attack.veiled || swing.damageRoll !== undefined) return { ...swing };

  const { targets } = swing;
  const veiled = targets.filter(({ id }) => isVeiled(attack, id));
  if (targets.length === 1 && veiled.length === 1) return { ...swing, secretDamage: true };
  return {
    ...swing,
    targets: targets.map((each) => (veiled.includes(each) ? { ...each, ownDamage: true } : each)),
  };
}

/** Works out a swing with the dice that it has, and rolls only those that it now turns out to need. */
export function resolveSwing(
  attack: Attack,
  before: Swing,
  index: number,
  minimumDamage: number,
  roller: Roller,
): Swing {
  const swing = withSecrets(attack, before);
  swing.targets = swing.targets.map((was) => {
    const target = { ...was };
    const { blow, rolled } = blowAt(attack, swing, index, target, minimumDamage);
    const avoiding = attack.resisted ? 'Resist' : 'Dodge';

    target.outcome = outcomeOf(blow, rolled, {
      avoid: () => (target.avoidRoll = roller.check(avoiding, target.id, blow.avoidRow)),
      damage() {
        const roll = roller.damage(attack.by, blow.row, target.ownDamage ?? swing.secretDamage);
        (target.ownDamage ? target : swing).damageRoll = roll;
        return roll;
      },
    });
    return target;
  });
  return swing;
}

export function targetsOf({ swings }: Attack): Id[] {
  const ids: Id[] = [];
  for (const { targets } of swings) {
    for (const { id } of targets) if (!ids.includes(id)) ids.push(id);
  }
  return ids;
}

/** Over both swings. It is undefined for a target that was not hit at all. */
export function damageTo({ swings }: Attack, id: Id): number | undefined {
  let total: number | undefined;
  for (const { targets } of swings) {
    const outcome = targets.find((target) => target.id === id)?.outcome;
    if (typeof outcome === 'number') total = (total ?? 0) + outcome;
  }
  return total;
}

/** The damage that the table has been shown coming off a target. */
export function damageShown(attack: Attack, id: Id): number {
  return attack.falling?.includes(id) ? 0 : (damageTo(attack, id) ?? 0);
}

/** The Vitality that a target has really lost to an attack, and would get back without it. */
export function vitalityTaken(attack: Attack, id: Id): number {
  return damageShown(attack, id) - (attack.overkill?.[id] ?? 0);
}
