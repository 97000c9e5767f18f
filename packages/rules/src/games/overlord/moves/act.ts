import { isRefusal, refuse, type Refusal } from '@roundkeeper/protocol';
import { heldUp, underWay } from '../../../encounter/index.ts';
import { ACTS_ON, laterPlace, lowerPlace } from '../declaration.ts';
import { encounter } from '../encounter.ts';
import { lacksMana } from '../fighter.ts';
import type { ActionKind, Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';

interface ActionSteps<Aim> {
  /** Finds whom it is for, or says why it cannot be done. */
  aim(): Aim | Refusal;
  perform(by: Fighter, aim: Aim): void;
}

/**
 * Takes an action: in a fight that is the character's turn, which waits for its place if it is not
 * of the declared kind. Outside a fight, anybody who is up acts freely.
 */
export function act<Aim extends object>(
  play: OverlordPlay,
  by: Fighter,
  { kind, cost }: { kind: ActionKind; cost: number },
  steps: ActionSteps<Aim>,
): Refusal | undefined {
  const inFight = underWay(play.state);
  const refusal = inFight ? encounter.takeTurn(play, by.id) : (cannotAct(by) ?? heldUp(play.state));
  const aim = refusal ?? lacksMana(by, cost) ?? steps.aim();
  if (isRefusal(aim)) return aim;

  const place = laterPlace(play.state, by, kind);
  if (place !== undefined && dropTo(play, by, kind, place)) return;

  steps.perform(unhidden(play, by), aim);
  if (inFight) encounter.endTurn(play);
}

/** Drops the turn to the place of the other kind of action, with no move or target chosen yet. */
export function awaitPlace(play: OverlordPlay, by: Fighter, kind: ActionKind): Refusal | undefined {
  const place = lowerPlace(play.state, by, kind);
  if (place === undefined) {
    return refuse('last_in_order', `${by.name} has no later place to wait for.`);
  }

  const refusal = encounter.takeTurn(play, by.id);
  if (!refusal) dropTo(play, by, kind, place);
  return refusal;
}

/** True if somebody else now acts first. */
function dropTo(play: OverlordPlay, by: Fighter, kind: ActionKind, place: number): boolean {
  const waits = encounter.deferTurn(play, place);
  const stat = ACTS_ON[kind];
  if (waits) play.emit({ type: 'turn.deferred', id: by.id, name: by.name, kind, stat });
  return waits;
}

/** Taking its turn brings a hidden foe into the open, perhaps under another name. */
export function unhidden({ state }: OverlordPlay, by: Fighter): Fighter {
  return state.characters[by.id] ?? by;
}

/** Only the GM can name a hidden character, so only the GM is told that it is one. */
export function cannotAct({ name, down, hidden }: Fighter): Refusal | undefined {
  if (down) return refuse('character_down', `${name} is down.`);
  return hidden
    ? refuse('character_hidden', `${name} is hidden, and has to be revealed first.`)
    : undefined;
}
