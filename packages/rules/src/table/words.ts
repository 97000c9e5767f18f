/* Finding people's words, and leaving them out. Both follow the marks in the schemas. */

import { stored, type Mark } from '@roundkeeper/protocol';
import * as z from 'zod';
import { fieldsOf, stringsIn } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { aroundPassages, plain, withTexts } from '../game/passages.ts';
import { shared } from '../game/shared.ts';
import { table, type Table } from './state.ts';

export const erasure = z.object({
  /** The ids of passages. */
  passages: z.array(z.string()),
  /**
   * Names and notes, each with what stands in its place. `was` is a passage of this row, which is
   * erased in its turn once the earlier rows have been rewritten.
   */
  names: z.array(z.object({ was: stored.passage, now: z.string() })),
});
export type Erasure = z.infer<typeof erasure>;

/** The schema of a session's table and game. */
export const sessionSchemaOf = shared((game: Game) =>
  z.object({ table, game: game.schemas.state }),
);

/** The game's own words, which nobody at the table wrote. */
export const stockOf = shared((game: Game) => stringsIn(['', game.stock]));

export function isNameOrNote({ mark }: { mark: Mark }): boolean {
  return mark === 'name' || mark === 'note';
}

export function namesIn(
  game: Game,
  session: { table?: Partial<Table>; game: object },
): Set<string> {
  const texts = fieldsOf(game).words.texts(sessionSchemaOf(game), session);
  return new Set(texts.filter(isNameOrNote).map(({ text }) => text));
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
  const renaming = renamingOf(names);
  if (renaming.replacements.size === 0) return erased;

  return fieldsOf(game).words.mapTexts(schema, erased, (text, mark) =>
    isNameOrNote({ mark })
      ? (renaming.replacements.get(text) ?? text)
      : aroundPassages(text, (part) =>
          part.replace(renaming.mentions, (name) => renaming.replacements.get(name) ?? name),
        ),
  );
}

const renamingOf = shared((names: Erasure['names']) => {
  const known = names.flatMap(({ was, now }) => {
    const name = plain(was, '');
    return name === '' ? [] : [[name, now] as const];
  });
  const replacements = new Map(known);
  return { replacements, mentions: mentionsOf([...replacements.keys()]) };
});

/** Finds these names in a line, as whole words. */
export function mentionsOf(names: string[]): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const literals = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}
