import * as z from 'zod';
import { preparedSchema, type Prepared } from '../../encounter/commands.ts';
import type { Kit } from '../../encounter/kit.ts';
import { portable } from '../shelf.ts';
import { parseLoosely } from './mend.ts';
import { conclude, IN_PLAIN_WORDS, MOST_PROBLEMS, quoted, unreadable } from './reading.ts';
import type { Problem, Reading } from './reading.ts';

const FORMAT = 'roundkeeper-bestiary';

const list = z.array(z.unknown()).default([]);
const heading = z.object({ game: z.string() });
const bestiary = z.strictObject({
  format: z.literal(FORMAT).optional(),
  game: z.string().optional(),
  foes: list,
  encounters: list,
});

/** A list of sheets, or a character's own file, stands for a bestiary of those. */
const shorthand = z.union([
  z.array(z.unknown()).transform((foes) => ({ foes })),
  z.object({ sheet: z.looseObject({}) }).transform(({ sheet }) => ({ foes: [sheet] })),
]);

export function writeJson(items: Prepared[], game: string): string {
  const all = items.map(portable);
  const foes = all.flatMap((item) => (item.kind === 'foe' ? [item.sheet] : []));
  const encounters = all.flatMap((item) =>
    item.kind === 'encounter' ? [{ name: item.name, foes: item.foes }] : [],
  );
  return `${JSON.stringify({ format: FORMAT, game, foes, encounters }, null, 2)}\n`;
}

export function readJson(text: string, game: string, kit: Kit): Reading {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    return unreadable(`This file is not valid JSON. ${String(error)}`);
  }

  const madeFor = heading.safeParse(json).data?.game.trim().toLowerCase() ?? game;
  if (madeFor !== game) return unreadable(`This file is for another game: ${quoted(madeFor)}.`);

  const file = bestiary.safeParse(shorthand.safeParse(json).data ?? json, IN_PLAIN_WORDS);
  if (!file.success) return conclude([], problemsIn(file.error, 'The file'));

  const prepared = preparedSchema(kit.sheet);
  const [, encounter] = prepared.options;
  const kinds = [
    {
      label: 'Foe',
      entries: file.data.foes,
      schema: kit.sheet.transform((sheet): Prepared => ({ kind: 'foe', sheet })),
    },
    {
      label: 'Encounter',
      entries: file.data.encounters,
      schema: encounter
        .omit({ kind: true })
        .transform((rest): Prepared => ({ kind: 'encounter', ...rest })),
    },
  ];

  const items: Prepared[] = [];
  const problems: Problem[] = [];
  for (const { label, entries, schema } of kinds) {
    for (const [index, entry] of entries.entries()) {
      if (problems.length >= MOST_PROBLEMS) break;
      const parsed = parseLoosely(schema, entry);
      if (parsed.success) items.push(portable(parsed.data));
      else problems.push(...problemsIn(parsed.error, `${label} ${index + 1}`));
    }
  }
  return conclude(items, problems);
}

function problemsIn({ issues }: z.ZodError, where: string): Problem[] {
  return issues
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => ({ where, cause: `${path.join('.')} ${message}.`.trim() }));
}
