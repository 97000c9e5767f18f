import type { Id } from '@roundkeeper/protocol';
import { find } from '../../encounter/subjects.ts';
import type { Fighter } from './state.ts';
import type { AymPlay } from './types.ts';

/** A character that the sender may know of. */
export function findFighter(play: AymPlay, id: Id): Fighter | undefined {
  return find(play, id) && play.state.characters[id];
}

/** Events keep the name that a character had at the time. */
export function named({ id, name }: Fighter): { id: Id; name: string } {
  return { id, name };
}
