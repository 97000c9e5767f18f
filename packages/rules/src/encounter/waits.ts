import type { Awaited, Wait } from '../game/game.ts';
import type { EncounterView } from './seen.ts';

/** Long enough to follow an automatic move, and to amend the one before it. */
const AUTOMATIC_SECONDS = 3;

export function waits({ fight, prompts, characters, turnSeconds }: EncounterView): Wait[] {
  if (prompts.length > 0) {
    return prompts.map(({ id, seconds, on }) => ({ id, kind: 'deadline', seconds, on: [on] }));
  }

  const active = fight?.active ? characters[fight.active] : undefined;
  if (!fight || !active || (!active.automatic && turnSeconds === null)) return [];

  const turn = `${fight.id}-${fight.round}-${fight.shifts}-${active.id}`;
  const on = [active.id];
  return turnSeconds === null || active.automatic
    ? [{ id: turn, kind: 'automatic', seconds: AUTOMATIC_SECONDS, on }]
    : [{ id: `${turn}-in-${turnSeconds}`, kind: 'deadline', seconds: turnSeconds, on }];
}

export function awaited({ fight, prompts }: EncounterView): Awaited[] {
  if (prompts.length > 0) {
    return prompts.map(({ id, on }) => ({ id, kind: 'question', character: on }));
  }
  if (!fight?.active) return [];

  const { id, round, active } = fight;
  return [{ id: `${id}-${round}-${active}`, kind: 'turn', character: active }];
}
