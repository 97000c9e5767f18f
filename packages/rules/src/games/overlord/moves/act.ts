import { isRefusal, refuse, type Refusal } from '@roundkeeper/protocol';
import { underWay } from '../../../encounter/index.ts';
import { laterPlace } from '../declaration.ts';
import { encounter } from '../encounter.ts';
import { lacksMana } from '../fighter.ts';
import type { ActionKind, Fighter, State } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';

interface Deed<Aim> {
  /** Finds whom it is for, or says why it cannot be done. */
  aim(): Aim | Refusal;
  perform(aim: Aim): void;
}

/**
 * Takes an action: in a fight that is the character's turn, which waits for its place if it is not
 * of the declared kind. Outside a fight, anybody who is up acts freely.
 */
export function act<Aim extends object>(
  play: OverlordPlay,
  by: Fighter,
  { kind, cost }: { kind: ActionKind; cost: number },
  deed: Deed<Aim>,
): Refusal | undefined {
  const inFight = underWay(play.state);
  const refusal = inFight
    ? encounter.takeTurn(play, by.id)
    : (cannotStir(by) ?? stillWaiting(play.state));
  const aim = refusal ?? lacksMana(by, cost) ?? deed.aim();
  if (isRefusal(aim)) return aim;

  const place = laterPlace(play.state, by, kind);
  if (place !== undefined && encounter.deferTurn(play, place)) {
    play.emit({ type: 'turn.deferred', ...current(play, by), kind });
    return;
  }
  deed.perform(aim);
  if (inFight) encounter.endTurn(play);
}

/** A character's id and present name: coming out of hiding can change the name. */
export function current({ state }: OverlordPlay, { id, name }: Fighter): { id: string; name: string } {
  return { id, name: state.characters[id]?.name ?? name };
}

/** Only the GM can name a hidden character, so only the GM is told this. */
export function stillHidden({ name, hidden }: Fighter): Refusal | undefined {
  return hidden ? refuse(`${name} is hidden, and has to be revealed first.`) : undefined;
}

export function cannotStir(fighter: Fighter): Refusal | undefined {
  return fighter.down ? refuse(`${fighter.name} is down.`) : stillHidden(fighter);
}

export function stillWaiting({ prompts: [prompt], characters }: State): Refusal | undefined {
  return prompt && refuse(`Waiting for ${characters[prompt.on]?.name} to ${prompt.task}.`);
}
