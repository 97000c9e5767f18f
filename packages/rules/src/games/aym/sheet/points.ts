import type { Rules } from '../house-rules.ts';
import { startingPoints } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { diceFor, HP_PER_DIE, STATS, type Stat } from './stats.ts';

const EARLY_STEP = 1_000;
const LATE_STEP = 5_000;
/** Levels come more slowly from here. */
const TURNING_LEVEL = 101;
const TURNING_POINTS = (TURNING_LEVEL - 1) * EARLY_STEP;
const SKILL_POINTS_PER_LEVEL = 10;

export function pointsIn(of: Sheet, stat: Stat): number {
  return startingPoints(of, stat) + of.bought[stat];
}

export function statDice(of: Sheet, stat: Stat): number {
  return diceFor(pointsIn(of, stat));
}

export function maxHp(of: Sheet): number {
  return statDice(of, 'hp') * HP_PER_DIE;
}

export function budgetOf({ budget }: Rules, character?: { awarded?: number }): number {
  return budget + (character?.awarded ?? 0);
}

export function pointsSpent({ bought, abilities }: Sheet): number {
  const onStats = STATS.reduce((sum, stat) => sum + bought[stat], 0);
  return abilities.reduce((sum, { cost }) => sum + cost, onStats);
}

export function levelAt(spent: number): number {
  if (spent <= TURNING_POINTS) return 1 + Math.floor(spent / EARLY_STEP);
  return TURNING_LEVEL + Math.floor((spent - TURNING_POINTS) / LATE_STEP);
}

/** The fewest points spent that make a character this level. */
export function pointsForLevel(level: number): number {
  if (level <= TURNING_LEVEL) return (level - 1) * EARLY_STEP;
  return TURNING_POINTS + (level - TURNING_LEVEL) * LATE_STEP;
}

export function levelOf(sheet: Sheet): number {
  return levelAt(pointsSpent(sheet));
}

export function skillPoints(sheet: Sheet): { spent: number; allowed: number } {
  return {
    spent: sheet.skills.reduce((sum, { ranks }) => sum + ranks, 0),
    allowed: SKILL_POINTS_PER_LEVEL * levelOf(sheet),
  };
}
