import type { Condition } from '../../../encounter/state.ts';
import { betterGuard, type Guard } from '../pools/odds.ts';
import { statDice } from '../sheet/points.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { POOLS, type Stat } from '../sheet/stats.ts';
import type { Attack, Habit, Stance } from '../state.ts';

/** Whoever has pools to roll. */
export interface Body {
  sheet: Sheet;
  conditions: Condition[];
}

export type Threat = Pick<Attack, 'kind' | 'dice' | 'dodge' | 'skill'>;

/** Conditions add dice and take them away. Wounds never do. */
export function poolOf({ sheet, conditions }: Body, stat: Stat): number {
  const added = conditions.reduce((sum, { effect }) => sum + (effect?.[stat] ?? 0), 0);
  return Math.max(0, statDice(sheet, stat) + added);
}

export function guardFor(
  target: Body,
  { kind, dodge }: Pick<Threat, 'kind' | 'dodge'>,
  stance: Stance,
): Guard {
  return stance === 'defend'
    ? { stance, dice: poolOf(target, POOLS[kind].defence), bonus: 0 }
    : { stance, dice: poolOf(target, 'speed'), bonus: dodge };
}

/** The pinned or chosen stance, or else the one that is expected to take less damage. */
export function guardAgainst(target: Body, threat: Threat, habit: Habit = 'auto'): Guard {
  if (habit === 'defend' || habit === 'dodge') return guardFor(target, threat, habit);

  const defend = guardFor(target, threat, 'defend');
  const dodge = guardFor(target, threat, 'dodge');
  return betterGuard(threat.dice, defend, dodge, threat.skill);
}
