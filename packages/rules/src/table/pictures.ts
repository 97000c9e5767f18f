import { refuse, type Id } from '@roundkeeper/protocol';
import type * as z from 'zod';
import { fieldsOf } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { table } from './state.ts';
import type { SessionView } from './view.ts';

export const NO_SUCH_PICTURE = refuse('no_such_picture', 'There is no such picture.', 'not_found');

/** The pictures that a view, a state or a command uses. An id in somebody's words is no use of it. */
export function picturesIn(game: Game, schema: z.ZodType, value: object): Set<Id> {
  const fields = fieldsOf(game).pictures.texts(schema, value);
  return new Set(fields.map(({ text }) => text));
}

/** A view is asked about each picture that a page shows, and its parts change far less often. */
const picturesByPart = new WeakMap<object, Set<Id>>();

export function showsPicture(game: Game, view: SessionView, picture: Id): boolean {
  function shows(schema: z.ZodType, part: object): boolean {
    const pictures = picturesByPart.get(part) ?? picturesIn(game, schema, part);
    picturesByPart.set(part, pictures);
    return pictures.has(picture);
  }
  return shows(game.schemas.state, view.game) || shows(table, view.table);
}
