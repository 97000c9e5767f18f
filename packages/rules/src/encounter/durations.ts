import type { SeenFight } from './seen.ts';
import type { Condition } from './state.ts';

interface Clock {
  fight: SeenFight | null;
}

/** Between fights, a duration is counted from the first round of the next one. */
function presentRound({ fight }: Clock): number {
  return fight && !fight.outcome ? fight.round : 1;
}

/** A condition's duration, of which the present round is the first. */
export function forRounds(clock: Clock, rounds: number): Pick<Condition, 'through' | 'nextFight'> {
  const through = presentRound(clock) + rounds - 1;
  return clock.fight?.outcome ? { through, nextFight: true } : { through };
}

/** The duration of something gained on the bearer's own turn, and kept until its next. */
export function untilNextTurn(clock: Clock): Pick<Condition, 'through' | 'untilTurn'> {
  return { through: presentRound(clock) + 1, untilTurn: true };
}

export function roundsLeft(
  { fight }: Clock,
  { through, nextFight }: Condition,
): number | undefined {
  const round = fight && !nextFight ? fight.round : 1;
  return through === undefined ? undefined : through - round + 1;
}
