import { guardTotal, skillDamage } from './pool.ts';
import { chanceAbove, meanExcess, MOST_EXACT_DICE, spreadOf } from './spread.ts';

/** The pool that meets an attack, and the number added to its score. */
export interface Guard {
  stance: 'defend' | 'dodge';
  dice: number;
  bonus: number;
}

export interface SkillPool {
  dice: number;
  ranks: number;
}

export interface Odds {
  hit: number;
  /** Misses included. */
  meanDamage: number;
  /** False if a pool was too large to work out exactly. */
  exact: boolean;
}

/** A bot weighs every move on every target, and the same few pools keep meeting. */
const known = new Map<number, Readonly<Odds>>();
const MOST_ODDS_KEPT = 10_000;

export function attackOdds(dice: number, guard: Guard, skill?: SkillPool): Readonly<Odds> {
  if (skill || Math.max(dice, guard.dice) > MOST_EXACT_DICE) return workOut(dice, guard, skill);

  const sizes = MOST_EXACT_DICE + 1;
  const key = (guard.bonus * sizes + guard.dice) * sizes + dice;
  let odds = known.get(key);
  if (!odds) {
    odds = workOut(dice, guard, undefined);
    if (known.size >= MOST_ODDS_KEPT) known.clear();
    known.set(key, odds);
  }
  return odds;
}

function workOut(dice: number, guard: Guard, skill: SkillPool | undefined): Odds {
  const attack = spreadOf(dice);
  const { lowest, chance } = spreadOf(guard.dice);
  const check = skill && { spread: spreadOf(skill.dice), ranks: skill.ranks };
  let hit = 0;
  let meanDamage = 0;

  for (let i = 0; i < chance.length; i++) {
    const likelihood = chance[i] ?? 0;
    const total = guardTotal(lowest + i, guard.bonus);
    const connects = likelihood * chanceAbove(attack, total);

    hit += connects;
    meanDamage += likelihood * meanExcess(attack, total);
    if (check) {
      const passes = chanceAbove(check.spread, total - check.ranks);
      meanDamage += connects * passes * skillDamage(check.ranks);
    }
  }

  const exact = Math.max(dice, guard.dice, skill?.dice ?? 0) <= MOST_EXACT_DICE;
  return { hit: Math.min(1, hit), meanDamage, exact };
}

/** The chance that a skill check comes to the target or more. */
export function checkOdds({ dice, ranks }: SkillPool, target: number): number {
  return Math.min(1, chanceAbove(spreadOf(dice), target - ranks - 1));
}

/** Two sums that differ by less than this share of themselves differ only by rounding. */
const ROUNDING = 1e-12;

/** Whichever lets less damage through on average. A tie goes to defending. */
export function betterGuard(dice: number, defend: Guard, dodge: Guard, skill?: SkillPool): Guard {
  const defended = attackOdds(dice, defend, skill).meanDamage;
  const dodged = attackOdds(dice, dodge, skill).meanDamage;
  return dodged < defended * (1 - ROUNDING) ? dodge : defend;
}
