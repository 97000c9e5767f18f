import { addCondition, forRounds } from '../../../encounter/conditions.ts';
import { named } from '../../../encounter/subjects.ts';
import type { Affliction } from '../sheet/sheet.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay } from '../types.ts';
import type { Move } from './moves.ts';
import { woundBy } from './wounds.ts';

/** An item or an aid, which works without a roll. */
export function applyEffect(
  play: AymPlay,
  user: Fighter,
  move: Move,
  targets: Fighter[],
  intent?: string,
): void {
  const amount = move.hostile ? -move.amount : move.amount;
  play.emit({
    type: 'effect.applied',
    by: named(user),
    source: move.name,
    amount,
    who: targets.map(named),
    wounds: targets.map((target) => woundBy(target, -amount, play.state.rules)),
    ...(intent && { intent }),
  });
  afflict(play, targets, move.condition);
}

export function afflict(play: AymPlay, targets: Fighter[], affliction?: Affliction): void {
  if (!affliction) return;
  const { name, rounds, stat, dice } = affliction;

  for (const target of targets) {
    const condition = {
      name,
      effect: { [stat]: dice },
      ...forRounds(play.state, rounds + lateness(play, target)),
    };
    // The dice have been rolled, so a target with no room for another condition just goes without.
    addCondition(play, [target], condition);
  }
}

/** This round does not count for a target whose turn in it has passed. */
function lateness({ state: { fight } }: AymPlay, { id }: Fighter): number {
  if (!fight?.active) return 0;
  return fight.order.indexOf(id) <= fight.order.indexOf(fight.active) ? 1 : 0;
}
