import { refuseInput } from '@roundkeeper/protocol';
import type { BaseSheet } from '@roundkeeper/rules/encounter';
import * as z from 'zod';

const FORMAT = 'roundkeeper-character';

const characterFile = z.object({
  format: z.literal(FORMAT),
  game: z.string(),
  sheet: z.unknown(),
  /** The picture itself, since its id means nothing at another table. */
  portrait: z.base64().optional(),
});

export interface Carried {
  sheet: BaseSheet;
  portrait?: string;
}

export interface Reader {
  game: string;
  sheet: z.ZodType<BaseSheet>;
  readForeign?: (file: unknown) => unknown;
}

export function writeCharacterFile(game: string, { sheet, portrait }: Carried): string {
  const file = { format: FORMAT, game, sheet: { ...sheet, portrait: undefined }, portrait };
  return JSON.stringify(file, null, 2);
}

/** Throws an error that says what is wrong with the file. */
export function readCharacterFile(text: string, reader: Reader): Carried {
  const json = parseJson(text);
  if (!characterFile.pick({ format: true }).safeParse(json).success) {
    const foreign = reader.readForeign?.(json);
    if (foreign === undefined) throw new Error('This is not a character file.');
    return { sheet: checked(reader.sheet, foreign) };
  }

  const { game, sheet, portrait } = checked(characterFile, json);
  if (game !== reader.game) {
    throw new Error(`This character is for another game (${game}), not for ${reader.game}.`);
  }
  return { sheet: checked(reader.sheet, sheet), portrait };
}

function parseJson(text: string): unknown {
  if (text.includes('\uFFFD')) throw new Error('This file is not UTF-8. Save it as UTF-8 again.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`This file is not JSON. ${String(cause)}`, { cause });
  }
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Error(`This character cannot be read. ${refuseInput(parsed.error).message}`);
}
