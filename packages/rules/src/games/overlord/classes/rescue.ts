import type { Id } from '@roundkeeper/protocol';
import { alliesOf, keepsNumbers } from '../../../encounter/index.ts';
import { blowsOf } from '../attack/blows.ts';
import { minimumDamage } from '../attack/strike.ts';
import { outcomeOf } from '../checks/blow.ts';
import { chancesOf } from '../checks/check.ts';
import type { Rules } from '../house-rules.ts';
import { isVeiled } from '../results.ts';
import type { Spending } from '../schemas/commands.ts';
import type { Attack, Spend } from '../schemas/result.ts';
import type { Fighter } from '../schemas/state.ts';
import type { Field, Known, OverlordPlay } from '../types.ts';
import { spendOf, unspentClasses, withSpends, type Spendable } from './classes.ts';
import { damageAfterCuts, isCut } from './cuts.ts';
import { HELPFUL, spotsIn } from './spots.ts';

/** Somebody whom an attack would fell, and the Vitality that they had before it. */
export interface Peril {
  attack: Attack;
  victim: Id;
  vitality: number;
}

/** `sure` doubles only what the sheet says fits defending. `hopeful` takes every chance there is. */
type Temper = 'sure' | 'hopeful';

/** The damage to one target if every die that is still to be rolled falls its way, or against it. */
export function damageWith(luck: 'good' | 'bad', attack: Attack, id: Id, rules: Rules): number {
  let total = 0;
  for (const { target, blow, rolled } of blowsOf(attack, minimumDamage(rules))) {
    if (target.id !== id) continue;
    const { count, sides } = blow.row.damage;
    const outcome = outcomeOf(blow, rolled, {
      avoid: () => (luck === 'good' ? chancesOf(blow.avoidRow.check).least : Infinity),
      damage: () => (luck === 'good' ? count : count * sides),
    });
    if (typeof outcome === 'number') total += outcome;
  }
  return total;
}

/** The cheapest class that keeps the victim up, or failing that a stack of them on one number. */
export function rescueBy(
  field: Field,
  by: Known,
  peril: Peril,
  temper: Temper,
): Spending[] | undefined {
  const { attack, victim, vitality } = peril;
  const damageAfter = (spends: Spend[]): number => {
    if (!isVeiled(attack, attack.by)) {
      const luck = temper === 'sure' ? 'bad' : 'good';
      return damageWith(luck, withSpends(attack, spends), victim, field.rules);
    }
    return spends.every(isCut) ? damageAfterCuts(attack, spends, victim, field.rules) : Infinity;
  };

  const classes = unspentClasses(field, by).sort((a, b) => a.level - b.level);
  const singles = classes.map((one) => [one]);
  const stacks = classes.slice(1).map((_, extra) => classes.slice(-2 - extra));
  const spots = spotsIn(attack, field.rules).filter(({ of }) => of === undefined || of === victim);

  for (const stack of [...singles, ...stacks]) {
    for (const spot of spots) {
      const direction = HELPFUL[spot.slot] === 'raise' ? 'lower' : 'raise';
      const spending = ({ name, knack, others }: Spendable): Spending => {
        const fits = !others && (temper === 'hopeful' || knack === 'guarding');
        return { ...spot, class: name, direction, fits };
      };
      const spends = stack.map((one) => spendOf(by, one, spending(one)));
      if (damageAfter(spends) < vitality) return stack.map(spending);
    }
  }
}

/** The classes that a standing order of "save me" spends. */
export function selfRescue(field: Field, victim: Fighter, peril: Peril): Spending[] | undefined {
  return victim.standingOrder === 'save' ? rescueBy(field, victim, peril, 'sure') : undefined;
}

/** Whom to ask about a knockout: for each connected player, one character who could prevent it. */
export function rescuers(play: OverlordPlay, victim: Fighter, peril: Peril): Fighter[] {
  const field = play.state;
  const bySeat = new Map<Id, Fighter>();

  for (const ally of [victim, ...alliesOf(play.state, victim)]) {
    const { owner, standingOrder } = ally;
    if (owner === null || bySeat.has(owner) || !play.online.has(owner)) continue;
    if (ally.down || ally.automatic) continue;
    // "Save me" still asks about an ally, and about oneself when no class is sure to do it.
    if (standingOrder === 'never') continue;

    // Against a veiled foe, even the question must not show whether a class would be enough.
    const could = isVeiled(peril.attack, peril.attack.by)
      ? unspentClasses(field, ally).length > 0
      : rescueBy(field, ally, peril, 'hopeful') !== undefined;
    if (could) bySeat.set(owner, ally);
  }
  return [...bySeat.values()];
}

/** Whether a lethal attack should wait for a standing order or a player. */
export function couldBeSaved(
  play: OverlordPlay,
  attack: Attack,
): (victim: Fighter, vitality: number) => boolean {
  return (victim, vitality) => {
    if (keepsNumbers(victim)) return false;
    const peril = { attack, victim: victim.id, vitality };
    return (
      selfRescue(play.state, victim, peril) !== undefined ||
      rescuers(play, victim, peril).length > 0
    );
  };
}
