import { isRefusal } from '@roundkeeper/protocol';
import { targetsOf, vitalityTaken } from '../attack/blows.ts';
import { vitalityOf } from '../fighter.ts';
import { isAttack, namesOf } from '../results.ts';
import type { CommandOf, Spending } from '../schemas/commands.ts';
import type { Result, Spot } from '../schemas/result.ts';
import type { ActiveStat, Knack } from '../sheet/stats.ts';
import type { Field, Known } from '../types.ts';
import { spendName, spotName } from '../wording.ts';
import { canAmend, unspentClasses, withLevel, type Spendable } from './classes.ts';
import { prospectOf, type Prospect } from './prospect.ts';
import { rescueBy } from './rescue.ts';
import { spendsOf } from './spends.ts';
import { HELPFUL, spotsIn } from './spots.ts';

export interface Suggestion extends Prospect {
  /** "Shielder 10, doubled" */
  spent: string;
  /** "raises the attack roll by 20" */
  how: string;
  /** The levels of the classes that it uses up. */
  levels: number;
  command: CommandOf<'result.amend'>;
}

const KNACK_FOR: Partial<Record<ActiveStat, Knack>> = {
  physAtk: 'weapons',
  magAtk: 'spells',
  special: 'talents',
};

/** What spending these classes on the last result would do. */
export function preview(field: Field, by: Known, asked: Spending[]): Suggestion | undefined {
  const result = field.last;
  const spends = result && spendsOf(field, by, result, asked);
  const [first] = asked;
  if (!result || !spends || isRefusal(spends) || !first) return;

  const total = spends.reduce((sum, { shift }) => sum + Math.abs(shift), 0);
  const number = spotName(result, first, namesOf(field, first.of ? [first.of] : []));
  const how = `${first.direction}s ${number} by ${total}`;
  return {
    spent: spends.map(withLevel).map(spendName).join(' + '),
    how,
    levels: spends.reduce(
      (sum, { shift, doubled }) => sum + Math.abs(shift) / (doubled ? 2 : 1),
      0,
    ),
    // With a veiled foe it can promise nothing, but may well be worth a try.
    ...(prospectOf(field, by, result, spends) ?? { says: how, gain: 0.1 }),
    command: { type: 'result.amend', by: by.id, result: result.id, spends: asked },
  };
}

/** The best use of each of a character's classes on the last result, best first. */
export function suggestions(field: Field, by: Known): Suggestion[] {
  const result = field.last;
  if (!result || !canAmend(field, by, result)) return [];

  const spots = spotsIn(result, field.rules).filter((spot) =>
    isWorthTrying(field, by, result, spot),
  );
  const best = unspentClasses(field, by)
    .sort((a, b) => a.level - b.level)
    .flatMap((each) => {
      const uses = spots.flatMap(
        (spot) => preview(field, by, [useOf(field, by, result, each, spot)]) ?? [],
      );
      return uses.sort(bestFirst).slice(0, 1);
    });

  const all = [...best, ...rescues(field, by, result)]
    .filter(({ gain }) => gain > 0)
    .sort(bestFirst);
  return all.filter(
    ({ spent }, place) => all.findIndex((other) => other.spent === spent) === place,
  );
}

/** Of those that are sure to keep an ally up or to fell a foe, the cheapest is the best. */
export function bestFirst(a: Suggestion, b: Suggestion): number {
  const { fates = 0 } = a;
  const saving = fates > 0 ? a.levels - b.levels : 0;
  return (b.fates ?? 0) - fates || saving || b.gain - a.gain;
}

/** The way to move a number so that it helps the character's side. */
export function helpfulDirection(
  field: Field,
  by: Known,
  result: Result,
  spot: Spot,
): Spending['direction'] {
  return (HELPFUL[spot.slot] === 'raise') === isBehind(field, by, result, spot) ? 'raise' : 'lower';
}

/** Whether the character wants the attack to land, or the attempt at this spot to succeed. */
function isBehind(field: Field, by: Known, result: Result, { of = '' }: Spot): boolean {
  if (isAttack(result)) return field.characters[result.by]?.side === by.side;
  const competes = result.opposed && result.attempts.some(({ id }) => id === by.id);
  return competes ? of === by.id : field.characters[of]?.side === by.side;
}

/** Leaves out what has already gone the character's way, and twins of what a roll can do. */
export function isWorthTrying(field: Field, by: Known, result: Result, spot: Spot): boolean {
  if (['attackStat', 'avoidRoll', 'stat'].includes(spot.slot)) return false;
  const behind = isBehind(field, by, result, spot);

  if (!isAttack(result)) {
    if (result.opposed) return result.opposed.winner !== by.id;
    return result.attempts.some(({ id, success }) => id === spot.of && success !== behind);
  }
  const targets = result.swings[spot.swing ?? 0]?.targets ?? [];
  const hits = targets
    .filter(({ id }) => spot.of === undefined || id === spot.of)
    .map(({ outcome }) => typeof outcome === 'number');
  const decidesTheHit = spot.slot === 'attackRoll' || spot.slot === 'avoidStat';
  return hits.includes(!(behind && decidesTheHit));
}

export function useOf(
  field: Field,
  by: Known,
  result: Result,
  spent: Spendable,
  spot: Spot,
): Spending {
  const behind = isBehind(field, by, result, spot);
  const direction = helpfulDirection(field, by, result, spot);

  const stat = isAttack(result)
    ? result.stat
    : result.attempts.find(({ id }) => id === spot.of)?.stat;
  const called = (behind && stat && KNACK_FOR[stat]) || 'guarding';
  return { class: spent.name, direction, fits: spent.knack === called, ...spot };
}

/** Whatever could still keep an ally up, though it take several classes or a claim that they fit. */
function rescues(field: Field, by: Known, attack: Result): Suggestion[] {
  if (!isAttack(attack)) return [];

  return targetsOf(attack).flatMap((victim) => {
    const ally = field.characters[victim];
    const left = ally && vitalityOf(ally, field.rules);
    if (ally?.side !== by.side || left === undefined) return [];
    if (!ally.down && !attack.falling?.includes(victim)) return [];

    const peril = { attack, victim, vitality: left + vitalityTaken(attack, victim) };
    const asked = rescueBy(field, by, peril, 'sure') ?? rescueBy(field, by, peril, 'hopeful');
    return (asked && preview(field, by, asked)) ?? [];
  });
}
