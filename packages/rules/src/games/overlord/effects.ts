import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { forRounds, roomForCondition } from '../../encounter/index.ts';
import type { Changes } from './schemas/events.ts';
import type { Result } from './schemas/result.ts';
import type { Fighter, State } from './schemas/state.ts';
import type { Effect } from './sheet/sheet.ts';

/** Checked before the dice are rolled, since nothing may be refused after them. */
export function cannotInflict(bearers: Fighter[], { name }: Effect): Refusal | undefined {
  const conditions = bearers.flatMap((bearer) => bearer.conditions);
  if (conditions.some((other) => other.name === name && other.effect)) {
    return refuse(
      'name_reserved',
      `An effect cannot take the place of ${name}: give it another name.`,
    );
  }
  return roomForCondition(bearers, name);
}

export function effectOn(state: State, bearers: Fighter[], effect: Effect): Result['effect'] {
  const replaces = bearers.flatMap(({ id, conditions }) =>
    conditions.filter(({ name }) => name === effect.name).map((old) => [id, old] as const),
  );
  const condition = { name: effect.name, ...forRounds(state, effect.rounds) };
  return { condition, replaces: Object.fromEntries(replaces) };
}

/** Gives a result's effect to those whom it now reaches, and takes it from those it no longer does. */
export function shiftEffect(state: State, { effect }: Result, before: Id[], now: Id[]): Changes {
  if (!effect) return {};
  const { condition, replaces } = effect;
  const spared = before.filter((id) => !now.includes(id));

  const gained = [
    ...now.filter((id) => !before.includes(id)).map((id) => ({ id, condition })),
    ...spared.flatMap((id) => (replaces[id] ? [{ id, condition: replaces[id] }] : [])),
  ];
  // The round may have turned since the dice were rolled.
  const present = forRounds(state, 1).through ?? 0;
  return {
    ended: spared.map((id) => ({ id, name: condition.name })),
    gained: gained.filter(({ condition: { through = Infinity } }) => through >= present),
  };
}
