import type { Sight } from '../../game/index.ts';
import type { Gain } from './events.ts';
import { figure } from './wording.ts';

/** What a cure of this amount did, as far as a sight may know. An older event has no gain. */
export function tellGain(
  amount: number,
  gain: Gain | undefined,
  sight: Sight,
): { hp: number; words: string } {
  if (gain?.secret && sight !== 'gm') return { hp: amount, words: `up to ${figure(amount)}` };
  const hp = gain?.hp ?? amount;
  return { hp, words: hp === 0 ? 'nothing' : figure(hp) };
}
