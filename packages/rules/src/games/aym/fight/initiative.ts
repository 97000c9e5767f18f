import { refuse } from '@roundkeeper/protocol';
import type { Throw } from '../../../dice/dice.ts';
import type { CommandOf } from '../commands.ts';
import { AYM_LIMITS } from '../limits.ts';
import { SIDES } from '../pools/pool.ts';
import { statDice } from '../sheet/points.ts';
import type { Sheet } from '../sheet/sheet.ts';
import type { Fighter, State } from '../state.ts';
import type { Outcome } from '../types.ts';
import { figure } from '../wording.ts';
import { poolOf } from './guards.ts';

export function speedDice(fighter: Fighter): Pick<Throw, 'count' | 'sides'> {
  return { count: poolOf(fighter, 'speed'), sides: SIDES };
}

/** One blow can bring in the reinforcements of all of a boss's phases. */
function diceCalledBy({ phases = [] }: Sheet): number {
  return phases
    .flatMap(({ reinforcements = [] }) => reinforcements)
    .reduce((sum, { sheet, count }) => sum + count * statDice(sheet, 'speed'), 0);
}

/** Every die is really rolled, so an army of titans would hold up the other tables. */
export function refuseTooManyDice(
  state: State,
  command: CommandOf<'fight.start' | 'foes.add'>,
): Outcome {
  const present = command.type === 'fight.start' ? Object.values(state.characters) : [];
  const pools = [
    ...present.map((each) => (each.benched ? 0 : speedDice(each).count + diceCalledBy(each.sheet))),
    ...(command.foes ?? []).map(
      ({ sheet, count = 1 }) => count * (statDice(sheet, 'speed') + diceCalledBy(sheet)),
    ),
  ];
  const dice = pools.reduce((sum, pool) => sum + pool, 0);
  if (dice <= AYM_LIMITS.initiativeDice) return;

  const most = figure(AYM_LIMITS.initiativeDice);
  return refuse(
    'roll_too_large',
    `That is ${figure(dice)} Speed dice to roll at once; the limit is ${most}.`,
    'limit',
  );
}
