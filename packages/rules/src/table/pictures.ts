import { refuse, type Id } from '@roundkeeper/protocol';
import { textsIn } from '../game/prose.ts';
import { shared } from '../game/shared.ts';

export const NO_SUCH_PICTURE = refuse('There is no such picture.', 'not_found');

const PICTURE_FIELDS = ['picture', 'portrait'];

/** The pictures that a view, a state or a command uses. An id in somebody's words is no use of it. */
export function picturesIn(thing: object): Set<Id> {
  const pictures = new Set<Id>();
  for (const { text, field } of textsIn(thing)) {
    if (PICTURE_FIELDS.includes(field)) pictures.add(text);
  }
  return pictures;
}

/** The same for a view, which is asked about once for each picture that a page shows. */
export const picturesOnShow = shared(picturesIn);
