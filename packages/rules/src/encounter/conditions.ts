import { refuse, type Refusal } from '@roundkeeper/protocol';
import { record, type FightPlay } from './hooks.ts';
import { ENCOUNTER_LIMITS } from './limits.ts';
import type { SeenFight } from './seen.ts';
import type { Combatant, Condition } from './state.ts';
import { about, byVisibility } from './subjects.ts';

export function roomForCondition(combatants: Combatant[], added: string): Refusal | undefined {
  const full = combatants.find(
    ({ conditions }) =>
      conditions.filter(({ name }) => name !== added).length >= ENCOUNTER_LIMITS.conditions,
  );
  return (
    full &&
    refuse(
      'too_many_conditions',
      `${full.name} already has ${ENCOUNTER_LIMITS.conditions} conditions.`,
      'limit',
    )
  );
}

/** It replaces any condition of the same name. */
export function addCondition(
  play: FightPlay,
  combatants: Combatant[],
  condition: Condition,
): Refusal | undefined {
  const refusal = roomForCondition(combatants, condition.name);
  if (refusal) return refusal;

  for (const [group, secret] of byVisibility(combatants)) {
    record(play, { type: 'condition.added', ...about(group, secret), condition });
  }
}

export function removeCondition(
  play: FightPlay,
  combatants: Combatant[],
  name: string,
): Refusal | undefined {
  const bearers = combatants.filter(({ conditions }) => conditions.some((c) => c.name === name));
  if (bearers.length === 0) return refuse('no_such_condition', `None of them is ${name}.`);

  for (const [group, secret] of byVisibility(bearers)) {
    record(play, { type: 'condition.removed', ...about(group, secret), name });
  }
}

export function expireConditions(
  play: FightPlay,
  combatants: Combatant[],
  isOver: (through: number, untilTurn: boolean) => boolean,
): void {
  const bearers = combatants.filter(({ conditions }) => conditions.length > 0);
  const expired = bearers.flatMap(({ id, conditions }) =>
    conditions
      .filter(({ nextFight }) => !nextFight)
      .filter(({ through, untilTurn }) => through !== undefined && isOver(through, !!untilTurn))
      .map((condition) => ({ character: id, condition })),
  );
  if (expired.length > 0) record(play, { type: 'conditions.expired', expired });
}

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
