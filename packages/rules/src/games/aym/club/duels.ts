import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { ALREADY_STARTED } from '../../../encounter/fight.ts';
import { underWay } from '../../../encounter/sides.ts';
import { findAll, named, NOT_FOUND } from '../../../encounter/subjects.ts';
import { controls, theirsToSay } from '../../../game/character.ts';
import type { CommandOf } from '../commands.ts';
import { encounter } from '../encounter.ts';
import type { EventOf } from '../events.ts';
import { refuseTooManyDice } from '../fight/initiative.ts';
import { approver } from '../scenes/approval.ts';
import { ownSide } from '../scenes/battles.ts';
import type { Fighter, State } from '../state.ts';
import type { AymPlay, Outcome } from '../types.ts';
import { awaitsGm, awaitsSeat } from './acceptance.ts';
import { isRunning } from './view.ts';

type Pair = [Fighter, Fighter];
type PairCommand = CommandOf<'duel.challenge' | 'duel.accept' | 'duel.decline'>;

const NO_CHALLENGE = refuse('no_challenge', 'That challenge no longer stands.', 'stale');

export const TOURNAMENT_RUNNING = refuse(
  'tournament_under_way',
  'A tournament is under way. Finish it or call it off first.',
  'stale',
);

export function whyFieldIsTaken(state: State): Outcome {
  if (state.rules.mode !== 'chat') {
    return refuse(
      'chat_battles_only',
      'Duels and tournaments are for chat battles. Change the kind of game in the house rules.',
    );
  }
  if (underWay(state)) return ALREADY_STARTED;
}

/** Why no tournament or season can begin. */
export function whyClubIsBusy(state: State): Outcome {
  return isRunning(state.tournament) ? TOURNAMENT_RUNNING : whyFieldIsTaken(state);
}

export function clearField(play: AymPlay): void {
  if (play.state.fight) encounter.decide(play, { type: 'fight.end' });
}

/** It starts at once if the other has asked for it too, or has nobody else to answer for it. */
export function challenge(play: AymPlay, command: PairCommand): Outcome {
  const { state, actor } = play;
  const pair = pairOf(play, command);
  if (isRefusal(pair)) return pair;
  const refusal = whyFieldIsTaken(state) ?? whyNoDuel(play, pair);
  if (refusal) return refusal;

  const [own, other] = pair;
  const isAnswer = hasChallenged(state, other, own);
  if (command.type === 'duel.accept' && !isAnswer) return NO_CHALLENGE;

  const speaksForBoth = controls(actor, other) || (other.owner === null && !actor.tableHasGm);
  if (isAnswer || speaksForBoth) {
    if (!actor.gm) acceptEachOther(play, pair);
    return beginDuel(play, isAnswer ? [other, own] : pair);
  }
  if (hasChallenged(state, own, other)) {
    return refuse('already_challenged', `${other.name} has yet to answer.`, 'stale');
  }
  play.emit({ type: 'challenge.made', from: named(own), to: named(other) });
}

/** Turns down the other's challenge, or takes back one's own. */
export function decline(play: AymPlay, command: PairCommand): Outcome {
  const pair = pairOf(play, command);
  if (isRefusal(pair)) return pair;

  const [own, other] = [named(pair[0]), named(pair[1])];
  if (hasChallenged(play.state, other, own)) {
    play.emit({ type: 'challenge.dropped', from: other, to: own, why: 'declined' });
  } else if (hasChallenged(play.state, own, other)) {
    play.emit({ type: 'challenge.dropped', from: own, to: other, why: 'withdrawn' });
  } else return NO_CHALLENGE;
}

function pairOf({ state, actor }: AymPlay, { character, opponent }: PairCommand): Pair | Refusal {
  const [own, other] = [state.characters[character], state.characters[opponent]];
  if (!own || !other || own.hidden || other.hidden) return NOT_FOUND;
  if (!controls(actor, own)) {
    return theirsToSay(own);
  }
  return own === other ? refuse('too_few_sides', 'A duel takes two.') : [own, other];
}

function whyNoDuel({ state, actor }: AymPlay, pair: Pair): Outcome {
  if (isRunning(state.tournament)) return TOURNAMENT_RUNNING;
  const waiting = pair.find((each) => awaitsGm(each, approver(each.sheet, state.rules)));
  if (waiting && !actor.gm) {
    return refuse('awaiting_approval', `Still to be approved: ${waiting.name}.`);
  }
}

function hasChallenged({ challenges = [] }: State, one: { id: Id }, other: { id: Id }): boolean {
  return challenges.some(({ from, to }) => from === one.id && to === other.id);
}

/** To agree to a duel is to accept the other's sheet. */
function acceptEachOther(play: AymPlay, [one, other]: Pair): void {
  accept(play, [one], other.owner);
  accept(play, [other], one.owner);
}

function accept(play: AymPlay, fighters: Fighter[], seat: Id | null): Fighter[] {
  const { rules } = play.state;
  const waiting = fighters.filter((each) => awaitsSeat(each, approver(each.sheet, rules), seat));
  if (seat !== null && waiting.length > 0) {
    play.emit({ type: 'sheet.accepted', who: waiting.map(named), seat });
  }
  return waiting;
}

/** The GM's word to fight passes the sheets too. */
function approve(play: AymPlay, fighters: Fighter[]): Fighter[] {
  const { rules } = play.state;
  const waiting = fighters.filter(
    ({ sheet, approved, hidden }) => !approved && !hidden && approver(sheet, rules) !== 'nobody',
  );
  if (waiting.length > 0) play.emit({ type: 'sheet.approved', who: waiting.map(named) });
  return waiting;
}

/** Any player may yet meet any other in a duel, so teams and benches make no difference here. */
export function acceptSheets(play: AymPlay, { characters }: CommandOf<'sheets.accept'>): Outcome {
  const found = findAll(play, characters);
  if (isRefusal(found)) return found;

  const { actor, state } = play;
  const fighters = found.flatMap(({ id }) => state.characters[id] ?? []);
  const passed = actor.gm ? approve(play, fighters) : accept(play, fighters, actor.seat);
  if (passed.length === 0) {
    return refuse('no_sheet_to_approve', 'None of those sheets is waiting for you.', 'stale');
  }
  if (underWay(state)) for (const { id } of passed) encounter.admit(play, id);
}

/** Clears the field, gives it to these two, and has the others watch. */
export function beginDuel(
  play: AymPlay,
  pair: Pair,
  fixture?: { match: number; stage: EventOf<'duel.began'>['stage'] },
): Outcome {
  clearField(play);
  if (play.actor.gm) approve(play, pair);

  const { state } = play;
  const fighters = pair.map(({ id, name }) => {
    const team = state.characters[id]?.side;
    const side = ownSide(state, name, id);
    return { id, name, side, ...(team !== side && { team }) };
  });
  play.emit({
    type: 'duel.began',
    duel: { fighters, ...(fixture && { match: fixture.match }) },
    ...(fixture && { stage: fixture.stage }),
  });
  const start = { type: 'fight.start' } as const;
  return refuseTooManyDice(play.state, start) ?? encounter.decide(play, start);
}

/** Nobody steps into a duel, or out of it. After one, a change of place clears the field first. */
export function changePlaces(play: AymPlay, command: CommandOf<'combatants.set'>): Outcome {
  const { side, benched, hidden } = command.to;
  const isMoved = side !== undefined || benched !== undefined || hidden === true;
  if (!play.state.duel || !isMoved) return encounter.decide(play, command);

  const moved = findAll(play, command.characters);
  if (isRefusal(moved)) return moved;
  if (underWay(play.state) || moved.every((each) => each.hidden)) {
    return refuse('duel_has_field', 'Nobody changes places until the duel is cleared away.');
  }
  clearField(play);
  return encounter.decide(play, command);
}
