import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import type { Step } from '../../dice/step.ts';
import { blowsOf, type Amended } from './attack/blows.ts';
import { avoidanceAgainst, damageTerms } from './checks/blow.ts';
import { ROWS } from './checks/rows.ts';
import { amended, involvedIn, isAttack, isVeiled } from './results.ts';
import type { Attack, Check } from './schemas/result.ts';
import type { View } from './types.ts';
import { STAT_NAMES, term } from './wording.ts';

const SECRET = 'rolled in secret';

/**
 * The steps of the latest result's entry. Their figures come from the view, which has no secret in
 * it and already carries them. It drops them once the result stands, and then there are no steps.
 */
export function stepsOf(entry: FeedEntry, { last }: View): Step[] | undefined {
  const { rolls = [], amends } = entry;
  if (!amends && !rolls.some(({ under }) => under)) return undefined;
  if (!last || !rolls.every(({ by = '' }) => involvedIn(last).includes(by))) return [];

  // An amendment's entry holds only the dice that the first result never needed.
  const thrown = amends ? [] : [...rolls];
  return isAttack(last) ? attackSteps(last, thrown) : checkSteps(last, thrown);
}

function attackSteps(attack: Attack, thrown: Roll[]): Step[] {
  const blows = blowsOf(attack, 0);

  return attack.swings.flatMap((_, index) => {
    const swing = blows.filter((each) => each.swing === index);
    const [first] = swing;
    if (!first) return [];

    const aim = attackStep(attack, first, thrown);
    if (!aim.made) return [aim];
    const defences = swing.map((blow) => ({
      ...avoidStep(attack, blow, thrown),
      ...(swing.length > 1 && { of: blow.target.id }),
    }));
    return [aim, ...defences, ...damageSteps(attack, swing, thrown)];
  });
}

function attackStep(attack: Attack, { blow, rolled, target }: Amended, thrown: Roll[]): Step {
  const step = { label: 'Attack', made: target.outcome !== 'miss' };
  if (isVeiled(attack, attack.by)) return { ...step, note: SECRET };

  const roll = take(thrown, ({ by, under }) => under && by === attack.by);
  const note = halving(roll, blow.row.check) + needsUnder(blow.attack);
  return { ...step, roll, value: term(rolled.attack), note };
}

function avoidStep(attack: Attack, { blow, rolled, target }: Amended, thrown: Roll[]): Step {
  const step = { label: attack.resisted ? 'Resist' : 'Dodge', made: target.outcome === 'avoided' };
  if (isVeiled(attack, target.id)) return { ...step, note: SECRET };
  if (rolled.avoid === undefined) return { ...step, value: '–', note: 'no chance' };

  const roll = take(thrown, ({ by, under }) => under && by === target.id);
  // What it needed follows from the attacker's stat and roll.
  const needs = isVeiled(attack, attack.by)
    ? 'needs a low roll'
    : needsUnder(avoidanceAgainst(blow, rolled.attack));
  const note = halving(roll, blow.avoidRow.check) + needs;
  return { ...step, roll, value: term(rolled.avoid), note };
}

function damageSteps(attack: Attack, swing: Amended[], thrown: Roll[]): Step[] {
  const hits = swing.filter(({ target }) => typeof target.outcome === 'number');
  const [first] = hits;
  if (!first) return [];

  const dealt = hits.map(({ target }) => Number(target.outcome));
  const [least, most] = [Math.min(...dealt), Math.max(...dealt)];
  const step = { label: 'Damage', value: least === most ? `${most}` : `${least}–${most}` };
  if (isVeiled(attack, attack.by)) return [step];

  const roll = take(thrown, ({ under }) => !under);
  if (hits.length > 1 || isVeiled(attack, first.target.id))
    return [{ ...step, roll, note: 'after defence' }];

  const { bonus, soak } = damageTerms(first.blow);
  const dice = (first.rolled.damage ?? 0) + (first.blow.onDice ?? 0);
  const note = `${term(dice)} + ${term(bonus)} − ${term(soak)}`;
  return [{ ...step, roll, note }];
}

function checkSteps(check: Check, thrown: Roll[]): Step[] {
  return check.attempts.map((attempt) => {
    const { id, success } = attempt;
    const whose = check.attempts.length > 1 && { of: id };
    const step = { label: STAT_NAMES[attempt.stat], made: success, ...whose };
    if (isVeiled(check, id)) return { ...step, note: SECRET };

    // A tie is thrown again.
    const roll = thrown.findLast(({ by }) => by === id);
    const { roll: value, stat } = amended(check, attempt);
    const shift = value - attempt.roll;
    const added = shift === 0 ? '' : `${shift > 0 ? '+' : '−'}${Math.abs(shift)}, `;
    const note = halving(roll, ROWS[check.row].check) + added + needsUnder(stat);
    return { ...step, roll, value: term(value), note };
  });
}

function take(thrown: Roll[], fits: (roll: Roll) => boolean | undefined): Roll | undefined {
  const place = thrown.findIndex(fits);
  return place < 0 ? undefined : thrown.splice(place, 1)[0];
}

function needsUnder(stat: number): string {
  return `needs under ${term(stat)}`;
}

function halving(roll: Roll | undefined, { halved }: { halved?: boolean }): string {
  return roll && halved ? 'halved, ' : '';
}
