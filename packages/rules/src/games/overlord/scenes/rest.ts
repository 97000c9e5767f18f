import { refuse, type Refusal } from '@roundkeeper/protocol';
import { heldUp, underWay } from '../../../encounter/index.ts';
import { encounter } from '../encounter.ts';
import { isDead } from '../fighter.ts';
import type { OverlordPlay } from '../types.ts';

/** Clears away a fight that has been won, so that a new scene can follow it. */
function leaveTheField(play: OverlordPlay): Refusal | undefined {
  if (underWay(play.state)) return refuse('Not in the middle of a fight.');
  if (!play.state.fight) return heldUp(play.state);
  return encounter.decide(play, { type: 'fight.end' });
}

export function beginScene(play: OverlordPlay): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;
  play.emit({ type: 'scene.began' });
}

/** Everybody but the foes and the dead rests. It is the start of a new scene too. */
export function rest(play: OverlordPlay, vitality = false): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;

  const { characters, rules } = play.state;
  const resting = Object.values(characters).filter((each) => !each.foe && !isDead(each, rules));
  play.emit({
    type: 'rest.taken',
    rested: resting.map(({ id }) => id),
    wounds: vitality ? resting.map(({ id }) => ({ id, lost: 0 })) : undefined,
  });
}
