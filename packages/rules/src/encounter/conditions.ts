import { LIMITS, refuse, type Refusal } from '@roundkeeper/protocol';
import { record, type FightPlay } from './hooks.ts';
import type { Combatant, Condition } from './state.ts';
import { about, byVisibility } from './subjects.ts';

export function roomForCondition(combatants: Combatant[], added: string): Refusal | undefined {
  const full = combatants.find(
    ({ conditions }) => conditions.filter(({ name }) => name !== added).length >= LIMITS.conditions,
  );
  return (
    full &&
    refuse(
      'too_many_conditions',
      `${full.name} already has ${LIMITS.conditions} conditions.`,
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
  const expired = combatants.flatMap(({ id, conditions }) =>
    conditions
      .filter(({ nextFight }) => !nextFight)
      .filter(({ through, untilTurn }) => through !== undefined && isOver(through, !!untilTurn))
      .map((condition) => ({ character: id, condition })),
  );
  if (expired.length > 0) record(play, { type: 'conditions.expired', expired });
}
