import type { Id } from '@roundkeeper/protocol';
import { enemiesOf } from '../../../encounter/sides.ts';
import type { Fighter, State } from '../state.ts';
import type { AymPlay } from '../types.ts';
import { whyNotMove, whyNotStep } from './limits.ts';
import { movesOf } from './moves.ts';

export interface Turns {
  endTurn(play: AymPlay): void;
  settle(play: AymPlay): void;
}

/** After a move: the turn ends by itself once there is nothing left to do in it. */
export function carryOn(play: AymPlay, turns: Turns, by: Id): void {
  const { state } = play;
  const mover = state.characters[by];
  if (state.pending) return;

  if (mover && state.fight?.active === by && isOver(state, mover)) turns.endTurn(play);
  else turns.settle(play);
}

function isOver(state: State, mover: Fighter): boolean {
  // Only a turn that has ended can be restored, as it must be if the winning skill is refused.
  if (state.skillUse && enemiesOf(state, mover).length === 0) return true;
  if (!whyNotStep(state, mover)) return false;
  return movesOf(mover).every((move) => whyNotMove(state, mover, move));
}

/** Closes the chance to refuse the last combat skill. */
export function letSkillStand(play: AymPlay): void {
  if (play.state.skillUse) play.emit({ type: 'skill.stood' });
}

/** Names the attack whose skill can still be refused, by its place in its maker's turn. */
export function refusableBlow({ skillUse, characters, fight }: State): Id | undefined {
  if (!skillUse) return;
  const { round, used = [] } = characters[skillUse.by]?.turn ?? {};
  return [fight?.id, skillUse.by, round, used.length].join('-');
}
