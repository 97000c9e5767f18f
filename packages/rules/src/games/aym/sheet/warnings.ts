import { counted, figure } from '../wording.ts';
import { costBand, RANKS } from './ranks.ts';
import { levelOf, pointsIn, pointsSpent, skillPoints, statDice } from './points.ts';
import type { Ability, Sheet } from './sheet.ts';
import { POINTS_PER_DIE, POOLS, STAT_NAMES, STATS } from './stats.ts';

/** Where a sheet breaks the limits on building. They never block: the table may overrule them. */
export function sheetWarnings(sheet: Sheet, budget: number): string[] {
  const warnings: string[] = [];
  const spent = pointsSpent(sheet);
  const skills = skillPoints(sheet);

  if (spent > budget) {
    warnings.push(`Spends ${figure(spent)} points; the budget is ${figure(budget)}`);
  }
  if (skills.spent > skills.allowed) {
    const allowed = `level ${levelOf(sheet)} allows ${figure(skills.allowed)}`;
    warnings.push(`Has ${figure(skills.spent)} skill ranks; ${allowed}`);
  }
  for (const stat of STATS) {
    const leftover = pointsIn(sheet, stat) % POINTS_PER_DIE;
    if (leftover === 0) continue;
    warnings.push(`${STAT_NAMES[stat]} has ${counted(leftover, 'point')} over that buy no die`);
  }
  return [...warnings, ...sheet.abilities.flatMap((ability) => abilityWarnings(sheet, ability))];
}

function abilityWarnings(sheet: Sheet, ability: Ability): string[] {
  return [costWarning(ability) ?? [], diceWarning(sheet, ability) ?? []].flat();
}

export function diceWarning(sheet: Sheet, { name, kind, bonusDice }: Ability): string | undefined {
  if (kind === 'aid') return undefined;
  const stat = POOLS[kind].attack;
  if (statDice(sheet, stat) + bonusDice > 0) return undefined;
  return `${name} cannot hit; it rolls ${STAT_NAMES[stat]}, which has no dice`;
}

export function costWarning({ name, rank, cost }: Ability): string | undefined {
  const band = RANKS[rank];
  if (cost >= band.least && cost <= band.most) return undefined;
  return `${name} costs ${figure(cost)}; ${band.name} abilities cost ${costBand(rank)}`;
}

/** A level is a hundred dice, so the higher level wins all but every time. */
export function lopsidedWarning(sides: Sheet[][]): string | undefined {
  const champions = sides.flatMap((side) => side.toSorted(byLevel).slice(-1)).sort(byLevel);
  const weakest = champions.at(0);
  const strongest = champions.at(-1);
  if (!weakest || !strongest || byLevel(strongest, weakest) === 0) return undefined;

  const high = `${strongest.name} is level ${levelOf(strongest)}`;
  const low = `${weakest.name} is level ${levelOf(weakest)}`;
  return `A lopsided match: ${high} and ${low}. One level is worth a hundred dice.`;
}

function byLevel(a: Sheet, b: Sheet): number {
  return levelOf(a) - levelOf(b);
}
