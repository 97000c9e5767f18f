import { refuse, type Refusal } from '@roundkeeper/protocol';
import { heldUp, keepsNumbers, underWay } from '../../../encounter/index.ts';
import { encounter } from '../encounter.ts';
import type { OverlordPlay } from '../types.ts';
import { recoveries, rests } from './recovery.ts';

/** Clears away a fight that has been won, so that a new scene can follow it. */
function leaveTheField(play: OverlordPlay): Refusal | undefined {
  if (underWay(play.state)) return refuse('fight_under_way', 'Not in the middle of a fight.');
  if (!play.state.fight) return heldUp(play.state);
  return encounter.decide(play, { type: 'fight.end' });
}

export function beginScene(play: OverlordPlay): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;
  play.emit({ type: 'scene.began' });
}

/** A rest is the start of a new scene too. */
export function rest(play: OverlordPlay, vitality = false): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;

  const { state } = play;
  const resting = Object.values(state.characters).filter((each) => rests(state, each));
  const inSight = resting.filter((each) => !each.hidden && !keepsNumbers(each));
  play.emit({
    type: 'rest.taken',
    rested: resting.map(({ id }) => id),
    wounds: vitality ? resting.map(({ id }) => ({ id, lost: 0 })) : undefined,
    recovered: recoveries(state, inSight, vitality),
  });
}
