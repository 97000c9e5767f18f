import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import type { Character } from './character-schema.ts';

export * from './character-schema.ts';

export const NO_SUCH_CHARACTER = refuse(
  'no_such_character',
  'There is no such character.',
  'not_found',
);

/** Whoever is looking at a view, and the kind of table that they sit at. */
export interface Viewer {
  /** Null for a spectator. */
  seat: Id | null;
  gm: boolean;
  tableHasGm: boolean;
  /** Holds the table's keys. */
  host?: true;
}

export function controls(viewer: Viewer, { owner, automatic }: Character): boolean {
  if (viewer.gm) return true;
  if (viewer.seat === null) return false;
  return owner === null ? !viewer.tableHasGm && !automatic : owner === viewer.seat;
}

export function theirsToSay({ name }: Character): Refusal {
  return refuse('not_your_character', `That is for ${name} to say.`, 'forbidden');
}
