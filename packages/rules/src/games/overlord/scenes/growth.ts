import { reachLevel } from '../../../campaign/awards.ts';
import { classesOn } from '../classes/classes.ts';
import type { Fighter } from '../schemas/state.ts';
import { levelOf, pointsIn, statBudget } from '../sheet/derived.ts';
import type { Known, OverlordPlay } from '../types.ts';

/** An edit that adds class levels spends those that were awarded. */
export function spendLevels(play: OverlordPlay, before: Fighter): void {
  const after = play.state.characters[before.id];
  if (!after?.awarded) return;

  const level = levelOf(after.sheet);
  const spent = Math.min(level - levelOf(before.sheet), after.awarded);
  if (spent <= 0) return;

  const had = new Map(classesOn(before.sheet).map((each) => [each.name, each.level]));
  const chose = classesOn(after.sheet)
    .filter((each) => each.level > (had.get(each.name) ?? 0))
    .map((each) => `${each.name} ${each.level}`);
  reachLevel(play, after, { level, chose, spent });
}

/** Stat points are counted with those that the levels will bring, and only once there was an award. */
export function leftToSpend({ sheet, awarded }: Known): { levels: number; points: number } {
  if (!sheet || awarded === undefined) return { levels: 0, points: 0 };
  const points = statBudget(levelOf(sheet) + awarded) - pointsIn(sheet.stats);
  return { levels: awarded, points: Math.max(points, 0) };
}
