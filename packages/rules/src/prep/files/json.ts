import { isFields } from '@roundkeeper/protocol';
import * as z from 'zod';
import { preparedSchema, type Prepared } from '../../encounter/commands.ts';
import type { Kit } from '../../encounter/kit.ts';
import type { BaseSheet } from '../../encounter/state.ts';
import { portableWith } from '../shelf.ts';
import { check, sentence } from './faults.ts';
import { BESTIARY, CHARACTER } from './formats.ts';
import { parseJson, type JsonText, type Path } from './json-text.ts';
import { normalise } from './normalise.ts';
import { pictures, type Pictures } from './pictures.ts';
import { MOST_PROBLEMS, quoted, readingOf } from './reading.ts';
import type { Problem, Reading } from './reading.ts';
import { spelling } from './spelling.ts';

/** A character on its way between tables. */
export interface CharacterFile {
  sheet: BaseSheet;
  /** The picture itself, in base64, since its id means nothing at another table. */
  portrait?: string;
}

const heading = { format: z.string().optional(), game: z.string().optional() };
const list = z.array(z.unknown()).optional();
const bestiaryFile = z.strictObject({ ...heading, foes: list, encounters: list, pictures });
const characterFile = z.strictObject({
  ...heading,
  sheet: z.unknown(),
  portrait: z.base64('is not a whole picture. Take it out, or save the character again').optional(),
});
const anyFile = z.object({ ...bestiaryFile.shape, ...characterFile.shape });

export function writeJson(items: Prepared[], game: string, held: Pictures = []): string {
  const all = items.map((item) => portableWith(item, held));
  const foes = all.flatMap((item) => (item.kind === 'foe' ? [item.sheet] : []));
  const encounters = all.flatMap((item) =>
    item.kind === 'encounter' ? [{ name: item.name, foes: item.foes }] : [],
  );
  const file = {
    format: BESTIARY,
    game,
    foes,
    encounters,
    ...(held.length > 0 && { pictures: held }),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function writeCharacterFile({ sheet, portrait }: CharacterFile, game: string): string {
  const file = { format: CHARACTER, game, sheet: { ...sheet, portrait: undefined }, portrait };
  return JSON.stringify(file, null, 2);
}

/** Reads a bestiary, a character's file, a sheet, or a list of either of the last two. */
export function readJson(text: string, game: string, kit: Kit): Reading & { portrait?: string } {
  const json = parseJson(text);
  if ('cause' in json) return readingOf([], [json]);

  const reader = new JsonReader(json, game, kit);
  reader.read(json.value, []);
  const { items, problems, pictures, picture } = reader;
  const reading = readingOf(
    items.map((item) => portableWith(item, pictures)),
    problems,
  );
  return { ...reading, ...picture, ...(pictures.length > 0 && { pictures }) };
}

class JsonReader {
  readonly items: Prepared[] = [];
  readonly problems: Problem[] = [];
  readonly pictures: Pictures = [];
  picture?: { portrait: string };
  readonly #encounter;

  constructor(
    private readonly json: JsonText,
    private readonly game: string,
    private readonly kit: Kit,
  ) {
    this.#encounter = preparedSchema(kit.sheet).options[1].omit({ kind: true });
  }

  read(value: unknown, at: Path): void {
    if (this.problems.length >= MOST_PROBLEMS) return;
    if (Array.isArray(value) && at.length === 0) {
      for (const [index, entry] of value.entries()) this.read(entry, [index]);
      return;
    }

    const fields = normalise(anyFile, value);
    if (!isFields(fields)) return this.#readSheet(value, at);
    if ('log' in fields || 'feed' in fields) {
      return this.#report(at, 'This is the export of a whole session. Import it on the home page.');
    }
    if ('scenes' in fields) return this.#report(at, 'This is an adventure. Load it under Scenes.');

    const { game, ...rest } = fields;
    if (typeof game === 'string' && spelling(game) !== this.game) {
      const cause = `This file is for another game: ${quoted(game)}, not ${quoted(this.game)}.`;
      return this.#report([...at, 'game'], cause);
    }

    if ('sheet' in fields) this.#readCharacter(fields, at);
    else if ('name' in fields && 'foes' in fields) this.#readEncounter(rest, at);
    else if ('foes' in fields || 'encounters' in fields) this.#readBestiary(fields, at);
    else this.#readSheet(rest, at);
  }

  #readBestiary(fields: object, at: Path): void {
    const {
      foes = [],
      encounters = [],
      pictures = [],
    } = this.#check(bestiaryFile, fields, at) ?? {};
    this.pictures.push(...pictures);
    for (const [index, foe] of foes.entries()) this.read(foe, [...at, 'foes', index]);
    for (const [index, encounter] of encounters.entries()) {
      this.#readEncounter(encounter, [...at, 'encounters', index]);
    }
  }

  #readCharacter(fields: object, at: Path): void {
    const file = this.#check(characterFile, fields, at);
    if (file?.portrait) this.picture = { portrait: file.portrait };
    if (file) this.#readSheet(file.sheet, [...at, 'sheet']);
  }

  #readEncounter(value: unknown, at: Path): void {
    const encounter = this.#check(this.#encounter, value, at);
    if (encounter) this.items.push({ kind: 'encounter', ...encounter });
  }

  #readSheet(value: unknown, at: Path): void {
    const foreign = this.kit.readForeign?.(value);
    if (foreign && foreign.faults.length > 0) {
      for (const { field, cause } of foreign.faults) this.#report([...at, field], cause);
      return;
    }

    const sheet = this.#check(this.kit.sheet, foreign?.sheet ?? value, at);
    if (sheet) this.items.push({ kind: 'foe', sheet });
  }

  #check<Value>(schema: z.ZodType<Value>, value: unknown, at: Path): Value | undefined {
    const checked = check(schema, value);
    if (!checked.faults) return checked.value;

    for (const fault of checked.faults) {
      const path = [...at, ...fault.path];
      this.#report(path, sentence({ ...fault, path }));
    }
  }

  #report(path: Path, cause: string): void {
    this.problems.push({ where: this.json.locate(path), cause });
  }
}
