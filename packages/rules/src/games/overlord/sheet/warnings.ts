import { STAT_NAMES } from '../wording.ts';
import { levelOf, pointsIn, statBudget, statCap } from './derived.ts';
import type { Sheet } from './sheet.ts';
import { RACE_NAMES, STATS, type Race } from './stats.ts';

const CLASS_CAP = 15;

const RACIAL_CLASSES: Record<Race, { fewest: number; most: number; cap: number }> = {
  humanoid: { fewest: 0, most: 2, cap: 5 },
  demihuman: { fewest: 1, most: 3, cap: 10 },
  heteromorph: { fewest: 1, most: Infinity, cap: CLASS_CAP },
};

/** Where a sheet breaks the limits on building one. None of them stops it from being played. */
export function warningsOn(sheet: Sheet): string[] {
  return [...statWarnings(sheet), ...raceWarnings(sheet), ...jobWarnings(sheet)];
}

function statWarnings(sheet: Sheet): string[] {
  const level = levelOf(sheet);
  const over = pointsIn(sheet.stats) - statBudget(level);
  const cap = statCap(level);

  const warnings = STATS.filter((stat) => sheet.stats[stat] > cap).map(
    (stat) => `${STAT_NAMES[stat]} is ${sheet.stats[stat]}; level ${level} tops out at ${cap}`,
  );
  if (over > 0) warnings.unshift(`The stats are ${over} over the budget of ${statBudget(level)}`);
  return warnings;
}

function raceWarnings({ race, racialClasses }: Sheet): string[] {
  const { fewest, most, cap } = RACIAL_CLASSES[race];
  const kind = `A ${RACE_NAMES[race].toLowerCase()}`;

  const warnings = racialClasses
    .filter(({ level }) => level > cap)
    .map(({ name, level }) => `${kind}'s racial classes top out at ${cap}; ${name} is ${level}`);
  if (racialClasses.length < fewest) warnings.push(`${kind} has at least one racial class`);
  if (racialClasses.length > most) warnings.push(`${kind} has at most ${most} racial classes`);
  return warnings;
}

function jobWarnings({ jobClasses }: Sheet): string[] {
  return jobClasses
    .filter(({ level }) => level > CLASS_CAP)
    .map(({ name, level }) => `A named class tops out at ${CLASS_CAP}; ${name} is ${level}`);
}
