import { isFields, LIMITS, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Game } from '../../game/game.ts';
import { adventureOf, type Adventure, type AdventureDraft } from '../../table/adventure.ts';
import { picturesIn } from '../../table/pictures.ts';
import { check, sentence, type Fault } from './faults.ts';
import { ADVENTURE, BESTIARY, CHARACTER, SESSION } from './formats.ts';
import { parseJson } from './json-text.ts';
import { pictures, type Pictures } from './pictures.ts';
import { quoted, type Problem } from './reading.ts';
import { spelling } from './spelling.ts';
import { inOneLine, textOf } from './text.ts';

const VERSION = 1;

export interface AdventureFile {
  adventure: Adventure;
  pictures: Pictures;
}

const OTHER_FILES = new Map([
  [BESTIARY, 'This is a bestiary, and not an adventure. Import it under Prepare.'],
  [CHARACTER, 'This is a character, and not an adventure. Open it under “Add a character”.'],
  [SESSION, 'This is the export of a whole session. Import it on the home page.'],
]);

const FORMAT = /"format"\s*:\s*"([^"]{1,40})"/;
const PICTURE_DATA = /"[A-Za-z0-9+/=]{200,}"/g;
/** Indenting makes a file a few times as long as the command that it becomes. */
const LONGEST_TEXT = 4 * LIMITS.commandBytes;

export const TOO_MUCH_TEXT = `An adventure's texts and sheets may come to ${LIMITS.commandBytes / 1e6} MB. Save fewer scenes or pages in one file.`;

export function writeAdventureFile(
  game: Game,
  adventure: AdventureDraft,
  pictures: Pictures = [],
): string {
  const file = { format: ADVENTURE, version: VERSION, game: game.id, ...adventure, pictures };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Gives all that the file holds, or else says what is wrong with it. */
export function readAdventureFile(bytes: Uint8Array, game: Game): AdventureFile | string {
  const text = textOf(bytes);
  if (typeof text !== 'string') return text.cause;

  // Both are settled before parsing, which would be slow for a large file of the wrong kind.
  const otherKind = OTHER_FILES.get(FORMAT.exec(text)?.[1] ?? '');
  if (otherKind) return otherKind;
  if (isTooLong(text.replace(PICTURE_DATA, ''))) return TOO_MUCH_TEXT;

  const json = parseJson(text);
  if ('cause' in json) return unreadable([json]);
  const misfit = misfitOf(json.value, game);
  if (misfit) return misfit;

  const heading = { format: z.string().optional(), version: z.int().optional(), game: z.string() };
  const checked = check(adventureOf(game).extend({ ...heading, pictures }), json.value);
  const located = (faults: Fault[]) =>
    faults.map((fault) => ({ where: json.locate(fault.path), cause: sentence(fault) }));
  if (checked.faults) return unreadable(located(checked.faults));

  const { format, version, game: _, pictures: held, ...adventure } = checked.value;
  const used = picturesIn(game, adventureOf(game), adventure);
  const file = { adventure, pictures: held.filter(({ id }) => used.has(id)) };
  const problems = [...located(faultyIds(file)), ...missingPictures(used, file)];
  return problems.length > 0 ? unreadable(problems) : file;
}

function isTooLong(text: string): boolean {
  return text.length > LONGEST_TEXT || text.replace(/\s+/g, '').length > LIMITS.commandBytes;
}

function unreadable(problems: Problem[]): string {
  return `This adventure cannot be read. ${inOneLine(problems)}`;
}

function misfitOf(value: unknown, game: Game): string | undefined {
  const entries = Object.entries(isFields(value) ? value : {});
  const fields = new Map(entries.map(([key, field]) => [spelling(key), field]));
  const [meant, version] = [fields.get('game'), fields.get('version')];

  if (Number(version) > VERSION) return 'This file is from a newer Roundkeeper. Update this one.';
  if (!fields.has('scenes')) return 'This file is not an adventure: it has no scenes.';
  if (typeof meant === 'string' && spelling(meant) !== game.id) {
    return `This adventure is for another game: ${quoted(meant)}, not ${quoted(game.id)}.`;
  }
}

/** Ids that are given twice, and those by which a scene names something that is not in the file. */
function faultyIds({ adventure, pictures }: AdventureFile): Fault[] {
  const { scenes, people, pages, shelf } = adventure;
  const faults: Fault[] = [];

  for (const [list, entries] of Object.entries({ people, pages, shelf, pictures })) {
    const seen = new Set<Id>();
    for (const [place, { id }] of entries.entries()) {
      const complaint = `is ${quoted(id)} twice in ${list}`;
      if (seen.has(id)) faults.push({ path: [list, place, 'id'], complaint });
      seen.add(id);
    }
  }

  const handouts = pages.filter(({ kind }) => kind === 'handout');
  const known = { people, handouts, encounter: shelf };
  for (const [place, scene] of scenes.entries()) {
    for (const field of ['people', 'handouts', 'encounter'] as const) {
      for (const id of [scene[field] ?? []].flat()) {
        if (known[field].some((entry) => entry.id === id)) continue;
        const complaint = `names ${quoted(id)}, which the file does not hold`;
        faults.push({ path: ['scenes', place, field], complaint });
      }
    }
  }
  return faults;
}

function missingPictures(used: Set<Id>, { pictures }: AdventureFile): Problem[] {
  const held = new Set(pictures.map(({ id }) => id));
  return [...used]
    .filter((id) => !held.has(id))
    .map((id) => ({ cause: `The picture ${quoted(id)} is not in the file.` }));
}
