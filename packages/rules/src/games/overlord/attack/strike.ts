import type { Blow, Odds } from '../checks/blow.ts';
import { oddsOf } from '../checks/blow.ts';
import { ROWS } from '../checks/rows.ts';
import { gearedStat, profileOf, rowOf, statOf } from '../fighter.ts';
import type { Rules } from '../house-rules.ts';
import type { CustomMove } from '../sheet/sheet.ts';
import type { Reach } from '../sheet/stats.ts';
import type { Body, Field, Known } from '../types.ts';

type AttackMove = Extract<CustomMove, { kind: 'attack' }>;

/** An attack before it has targets: a custom move, or one made up of the standard boosts. */
export type Strike = Pick<AttackMove, 'stat'> & Partial<AttackMove>;

export const BOOST = 10;
const BIG_BOOST = 20;

export const REACH: Record<Reach, { name: string; cost: number; targets: number }> = {
  one: { name: 'One target', cost: 0, targets: 1 },
  three: { name: 'Up to three targets', cost: BOOST, targets: 3 },
  all: { name: 'Every enemy', cost: BIG_BOOST, targets: 0 },
  twice: { name: 'Two attacks', cost: BIG_BOOST, targets: 2 },
};

export function leastSpecialCost(fighter: Body): number {
  return Math.ceil(statOf(fighter, 'special') / 10);
}

export function strikeCost(fighter: Known, { cost, stat, reach = 'one', effect }: Strike): number {
  const least = stat === 'special' ? leastSpecialCost(fighter) : 0;
  if (cost !== undefined) return Math.max(cost, least);
  return least + REACH[reach].cost + (effect ? BOOST : 0);
}

export function moveCost(fighter: Known, move: CustomMove): number {
  if (move.kind === 'attack') return strikeCost(fighter, move);
  return move.kind === 'summon' ? Math.max(move.cost, leastSpecialCost(fighter)) : move.cost;
}

export function defenceAgainst({ stat, defence }: Strike): 'physDef' | 'magDef' {
  return defence ?? (stat === 'magAtk' ? 'magDef' : 'physDef');
}

export function isFirm({ avoid }: Strike, rules: Rules): boolean {
  return avoid === 'resistance' && !rules.degreesLowerResistance;
}

/** What a target meets a strike with. Gear helps it to avoid, but adds nothing to its defence. */
export function guardOf(target: Known, strike: Strike): Pick<Blow, 'avoidance' | 'defence'> {
  return {
    avoidance: gearedStat(target, strike.avoid ?? 'evasion'),
    defence: statOf(target, defenceAgainst(strike)),
  };
}

export function minimumDamage(rules: Rules): number {
  return rules.hitsAlwaysHurt ? 1 : 0;
}

/** The exact odds of one swing at one target, unless that target is veiled. */
export function strikeOdds(
  field: Field,
  by: Known,
  target: Known,
  strike: Strike,
): Odds | undefined {
  if (!profileOf(target)) return;

  const attack = gearedStat(by, strike.stat);
  const { avoidance, defence } = guardOf(target, strike);
  return oddsOf({
    row: ROWS[rowOf(field, by)],
    avoidRow: ROWS[rowOf(field, target)],
    attack,
    power: attack,
    avoidance,
    firm: isFirm(strike, field.rules),
    defence,
    minimumDamage: minimumDamage(field.rules),
  });
}
