import { id, name, picture, refuse, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';

export const NO_SUCH_CHARACTER = refuse(
  'no_such_character',
  'There is no such character.',
  'not_found',
);

/** What the table knows of a character in any game. Each game extends it. */
export const character = z.object({
  id,
  name,
  /** The seat that plays it. The GM plays the rest, or anybody does where there is no GM. */
  owner: id.nullable(),
  /** Only the GM knows that it is there. A move that leaves it hidden takes no step. */
  hidden: z.boolean().optional(),
  portrait: picture.optional(),
  /** It plays itself. */
  automatic: z.boolean().optional(),
});
export type Character = z.infer<typeof character>;

/** Whoever is looking at a view, and the kind of table that they sit at. */
export interface Viewer {
  /** Null for a spectator. */
  seat: Id | null;
  gm: boolean;
  tableHasGm: boolean;
}

export function controls(viewer: Viewer, { owner, automatic }: Character): boolean {
  if (viewer.gm) return true;
  if (viewer.seat === null) return false;
  return owner === null ? !viewer.tableHasGm && !automatic : owner === viewer.seat;
}
