/* Finding people's words, and leaving them out. Both follow the marks in the schemas. */

import { stored, type Mark } from '@roundkeeper/protocol';
import * as z from 'zod';
import { fieldsOf, stringsIn } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { aroundPassages, ERASED, plain, withTexts } from '../game/passages.ts';
import { memoize } from '../game/memoize.ts';
import { TABLE_NAMES } from './names.ts';
import { table, VERDICTS, type Table } from './state.ts';

/** What the rules add to the name of a second Skeleton, or a second class of one name. */
const COPY_NUMBER = / (\d+|\(\d+\))$/;

export const erasure = z.object({
  /** The ids of passages. */
  passages: z.array(z.string()),
  /**
   * Names and notes, each with what stands in its place. `was` is a passage of this row, which is
   * erased in its turn once the earlier rows have been rewritten. A `note` leaves a gap, and its
   * `now` is for whatever has the same words as its name.
   */
  names: z.array(
    z.object({ was: stored.passage, now: z.string(), note: z.literal(true).optional() }),
  ),
});
export type Erasure = z.infer<typeof erasure>;

/** The schema of a session's table and game. */
export const sessionSchemaOf = memoize((game: Game) =>
  z.object({ table, game: game.schemas.state }),
);

/** The rules' own words, which nobody at the table wrote. */
export const stockOf = memoize((game: Game) => stringsIn(['', TABLE_NAMES, game.stock]));

export function isNameOrNote({ mark }: { mark: Mark }): boolean {
  return mark === 'name' || mark === 'note';
}

export function namesIn(
  game: Game,
  session: { table?: Partial<Table>; game: object },
  isWanted: (name: string) => boolean,
): Set<string> {
  const found = new Set<string>();
  fieldsOf(game).words.mapTexts(sessionSchemaOf(game), session, (text, mark) => {
    if (isNameOrNote({ mark }) && isWanted(text)) found.add(text);
    return text;
  });
  return found;
}

/**
 * A passage goes by its id. The rules tell things apart by their names, so equal names are one
 * name, and all of them change together. It is the same value if it holds none of these words.
 */
export function withoutWords<Value>(
  game: Game,
  schema: z.ZodType,
  value: Value,
  { passages, names }: Erasure,
): Value {
  const erased = withTexts(value, ({ id, text }) => (passages.includes(id) ? '' : text));
  const { inNames, inText, mentions } = renamingOf(names);
  if (inNames.size === 0) return erased;

  return fieldsOf(game).words.mapTexts(schema, erased, (text, mark) => {
    if (mark === 'name') return inNames.get(text) ?? asCopy(text, inNames);
    if (mark === 'note') return inText.get(text) ?? text;
    return aroundPassages(text, (part) => part.replace(mentions, (was) => inText.get(was) ?? was));
  });
}

/** "Rat 2" goes with "Rat", and keeps its number. */
function asCopy(name: string, replacements: Map<string, string>): string {
  const original = name.replace(COPY_NUMBER, '');
  const replacement = replacements.get(original);
  return replacement === undefined ? name : replacement + name.slice(original.length);
}

const renamingOf = memoize((names: Erasure['names']) => {
  const known = names
    .map((name) => ({ ...name, was: plain(name.was, '') }))
    .filter(({ was }) => was !== '');
  return {
    inNames: new Map(known.map(({ was, now }) => [was, now])),
    inText: new Map(known.map(({ was, now, note }) => [was, note ? ERASED : now])),
    // A verdict is found whole, and so left as it is.
    mentions: mentionsOf([...known.map(({ was }) => was), ...stringsIn(VERDICTS)]),
  };
});

/** Finds these names in a line, as whole words. */
export function mentionsOf(names: string[]): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const literals = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}
