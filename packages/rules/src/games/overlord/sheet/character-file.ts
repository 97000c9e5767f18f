import { isRefusal, LIMITS, refuse, refuseInput, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { fromFanGenerator } from './fan-sheet.ts';
import { sheet } from './sheet.ts';

const FORMAT = 'roundkeeper-overlord-character';
const VERSION = 1;

const savedCharacter = z.object({
  sheet,
  /** The picture itself, since its id would mean nothing to another session. */
  portrait: z
    .string()
    .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/, 'is not a PNG, JPEG or WebP')
    .optional(),
});
export type SavedCharacter = z.infer<typeof savedCharacter>;

export function writeCharacterFile(character: SavedCharacter): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...character }, null, 2)}\n`;
}

/** Reads a file that `writeCharacterFile` or the fan generator saved. */
export function readCharacterFile(text: string): SavedCharacter | Refusal {
  if (text.length > LIMITS.characterFile) {
    return refuse(`A character file holds at most ${LIMITS.characterFile} characters`, 'limit');
  }
  const parsed = parseObject(text);
  if (isRefusal(parsed)) return parsed;

  const { json } = parsed;
  const ours = json.format === FORMAT;
  if (ours && Number(json.version) > VERSION) {
    return refuse('A newer version of Roundkeeper saved this character', 'invalid');
  }
  const found = ours ? { sheet: json.sheet, portrait: json.portrait } : fromFanGenerator(json);
  if (isRefusal(found)) return found;

  const checked = savedCharacter.safeParse(found);
  return checked.success ? checked.data : refuseInput(checked.error);
}

function parseObject(text: string): { json: Record<string, unknown> } | Refusal {
  if (text.trim() === '') return refuse('The file is empty', 'invalid');
  try {
    const json = z.record(z.string(), z.unknown()).safeParse(JSON.parse(text.trim()));
    return json.success ? { json: json.data } : refuse('The file is not one character', 'invalid');
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return refuse(`The file is not JSON: ${cause}`, 'invalid');
  }
}
