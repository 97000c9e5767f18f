/* How a character that plays itself spends its classes. */

import type { Id } from '@roundkeeper/protocol';
import { knowsNumbersOf } from '../../../encounter/knowledge.ts';
import { bandOf, healthShare } from '../../../encounter/seen.ts';
import { blowsOf, damageTo, targetsOf, vitalityTaken } from '../attack/blows.ts';
import { minimumDamage } from '../attack/strike.ts';
import { oddsOf } from '../checks/blow.ts';
import { ROWS } from '../checks/rows.ts';
import { maxVitality } from '../fighter.ts';
import { USUAL_VITALITY } from '../moves/tactics.ts';
import { isAttack } from '../results.ts';
import type { Attack, Spend } from '../schemas/result.ts';
import type { Fighter, State } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { spend } from './amend.ts';
import { spendOf, unspentClasses, withSpends } from './classes.ts';
import { spotsIn } from './spots.ts';
import { isWorthTrying, useOf } from './suggest.ts';

/** Each answer is a line in the feed, and one blow can strike a whole army. */
const MOST_DEFENDERS = 3;

/** These are shares of the most that the damage dice can show. */
const WORTH = { fall: 1, leastGain: 0.25 };
/** What it costs to use up a class: this share of the damage that it is sure to add some day. */
const PRICE = 0.5;

/**
 * The attacker, and then its targets, may each spend one class on the attack just rolled. That is
 * part of the move, so the players keep all their time to amend, and have the last word.
 */
export function spendAutomatically(play: OverlordPlay, rolled: Attack): void {
  answer(play, rolled.by);

  let defenders = 0;
  for (const id of targetsOf(rolled)) {
    if (defenders < MOST_DEFENDERS && answer(play, id)) defenders += 1;
  }
}

function answer(play: OverlordPlay, id: Id): boolean {
  const { state } = play;
  const { last: attack } = state;
  const by = state.characters[id];
  if (!by?.automatic || by.standingOrder === 'never' || !attack || !isAttack(attack)) return false;

  const best = bestSpend(state, by, attack);
  if (best) spend(play, by, attack, [best]);
  return best !== undefined;
}

function bestSpend(state: State, by: Fighter, whole: Attack): Spend | undefined {
  const classes = unspentClasses(state, by);
  const attack = classes.length > 0 && concernOf(state, by, whole);
  if (!attack) return;

  const { damage, divisor } = ROWS[attack.row];
  const scale = damage.count * damage.sides;
  const favour = by.id === attack.by ? 1 : -1;
  const harmIn = (blows: Attack) => favour * harmOf(state, by, blows, scale * WORTH.fall);

  let best: { spend: Spend; worth: number } | undefined;
  for (const spot of spotsIn(attack, state.rules)) {
    if (!isWorthTrying(state, by, attack, spot)) continue;
    const touched = spot.of === undefined ? attack : narrowed(attack, (id) => id === spot.of);
    const before = harmIn(touched);

    for (const one of classes) {
      const tried = spendOf(by, one, useOf(state, by, attack, one, spot));
      const gain = harmIn(withSpends(touched, [tried])) - before;
      const worth = gain - (PRICE * one.level) / divisor;
      if (gain >= scale * WORTH.leastGain && worth > (best?.worth ?? 0)) {
        best = { spend: tried, worth };
      }
    }
  }
  return best?.spend;
}

/** The part of an attack that is this character's business, and that it can work out. */
function concernOf({ characters }: State, by: Fighter, attack: Attack): Attack | undefined {
  const isOpen = (id: Id) => {
    const other = characters[id];
    return other !== undefined && (!other.veiled || knowsNumbersOf(by, other));
  };
  if (by.id === attack.by) return narrowed(attack, isOpen);

  const isHit = damageTo(attack, by.id) !== undefined;
  return isHit && isOpen(attack.by) ? narrowed(attack, (id) => id === by.id) : undefined;
}

function narrowed(attack: Attack, keeps: (id: Id) => boolean): Attack {
  const swings = attack.swings.map((swing) => ({
    ...swing,
    targets: swing.targets.filter(({ id }) => keeps(id)),
  }));
  return { ...attack, swings };
}

/** The damage to be expected of an attack, with `fall` added for each whom that would bring down. */
function harmOf(state: State, by: Fighter, attack: Attack, fall: number): number {
  const expected = new Map<Id, number>();
  for (const { target, blow, rolled } of blowsOf(attack, minimumDamage(state.rules))) {
    expected.set(target.id, (expected.get(target.id) ?? 0) + oddsOf(blow, rolled).meanDamage);
  }

  let harm = 0;
  for (const [id, damage] of expected) {
    const vitality = vitalityBefore(state, by, attack, id);
    harm += damage < vitality ? damage : vitality + fall;
  }
  return harm;
}

/** What a target had before the attack, as nearly as this character can tell. */
function vitalityBefore({ characters, rules }: State, by: Fighter, attack: Attack, id: Id): number {
  const target = characters[id];
  if (!target) return 0;

  const max = maxVitality(target.sheet, rules);
  const left = max - target.lost;
  if (knowsNumbersOf(by, target)) return left + vitalityTaken(attack, id);

  const share = healthShare({ band: bandOf(left, max, target.down) });
  return share * USUAL_VITALITY + (damageTo(attack, id) ?? 0);
}
