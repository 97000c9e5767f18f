import { refuse, type Id } from '@roundkeeper/protocol';
import { textsIn } from '../game/prose.ts';
import { shared } from '../game/shared.ts';
import type { SessionView } from './view.ts';

export const NO_SUCH_PICTURE = refuse('no_such_picture', 'There is no such picture.', 'not_found');

const PICTURE_FIELDS = ['picture', 'portrait'];

/** The pictures that a view, a state or a command uses. An id in somebody's words is no use of it. */
export function picturesIn(thing: object): Set<Id> {
  const pictures = new Set<Id>();
  for (const { text, field } of textsIn(thing)) {
    if (PICTURE_FIELDS.includes(field)) pictures.add(text);
  }
  return pictures;
}

/** A view is asked about each picture that a page shows, and its parts change far less often. */
const picturesInPart = shared(picturesIn);

export function showsPicture({ table, game }: SessionView, picture: Id): boolean {
  return picturesInPart(game).has(picture) || picturesInPart(table).has(picture);
}
