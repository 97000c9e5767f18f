import { isRefusal, refuse, type Refusal } from '@roundkeeper/protocol';
import { heldUp, underWay } from '../../../encounter/index.ts';
import { laterPlace } from '../declaration.ts';
import { encounter } from '../encounter.ts';
import { lacksMana } from '../fighter.ts';
import type { ActionKind, Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';

interface Deed<Aim> {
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
  deed: Deed<Aim>,
): Refusal | undefined {
  const inFight = underWay(play.state);
  const refusal = inFight
    ? encounter.takeTurn(play, by.id)
    : (cannotStir(by) ?? heldUp(play.state));
  const aim = refusal ?? lacksMana(by, cost) ?? deed.aim();
  if (isRefusal(aim)) return aim;

  const place = laterPlace(play.state, by, kind);
  if (place !== undefined && encounter.deferTurn(play, place)) {
    play.emit({ type: 'turn.deferred', id: by.id, name: by.name, kind });
    return;
  }
  deed.perform(unhidden(play, by), aim);
  if (inFight) encounter.endTurn(play);
}

/** Taking its turn brings a hidden foe into the open, perhaps under another name. */
export function unhidden({ state }: OverlordPlay, by: Fighter): Fighter {
  return state.characters[by.id] ?? by;
}

/** Only the GM can name a hidden character, so only the GM is told that it is one. */
export function cannotStir({ name, down, hidden }: Fighter): Refusal | undefined {
  if (down) return refuse(`${name} is down.`);
  return hidden ? refuse(`${name} is hidden, and has to be revealed first.`) : undefined;
}
