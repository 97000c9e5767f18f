import type { Awaited, Wait } from '../../game/index.ts';
import { leadOf, living, running } from './party.ts';
import { resultOf } from './resolution.ts';
import type { Command, State } from './schemas/index.ts';

const SECONDS_TO_ANSWER = 30;

/** A waiting roll has a deadline only if it keeps other players waiting, and never if it kills. */
export function waits(view: State): Wait[] {
  const pending = running(view)?.pending;
  const hero = pending && view.characters[pending.attempt.by];
  if (!hero) return [];

  const othersWait = living(view).some(({ owner }) => owner !== hero.owner);
  if (!othersWait || resultOf(view, hero, pending.attempt).verdict === 'death') return [];
  return [{ id: pending.id, kind: 'deadline', seconds: SECONDS_TO_ANSWER, on: [hero.id] }];
}

export function awaited(view: State): Awaited[] {
  const story = running(view);
  if (!story) return [];

  const { pending, number } = story;
  if (pending) return [{ id: pending.id, kind: 'question', character: pending.attempt.by }];

  const lead = leadOf(view);
  return lead ? [{ id: `${number}-${lead.id}`, kind: 'turn', character: lead.id }] : [];
}

export function lapse(_view: State, wait: Wait): Command {
  return { type: 'attempt.settle', attempt: wait.id, reroll: false };
}
