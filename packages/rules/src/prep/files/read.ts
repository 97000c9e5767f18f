import { LIMITS } from '@roundkeeper/protocol';
import type { Prepared } from '../../encounter/commands.ts';
import type { Kit } from '../../encounter/kit.ts';
import { speller } from '../../encounter/names.ts';
import { FOES, PARTY } from '../../encounter/sides.ts';
import { readJson, type CharacterFile } from './json.ts';
import { readCsv } from './read-csv.ts';
import { unreadable, type Reading } from './reading.ts';
import { inOneLine, textOf } from './text.ts';

/** A CSV may begin with a bracket too, in a title such as "[Draft] Foes". */
const OPENS_AS_JSON = /^\s*(\{|\[\s*[[{\]"/]|\/[/*])/;

const CHARACTER_BYTES = LIMITS.commandBytes + LIMITS.pictureBytes * 2;

/** Reads foes and encounters from JSON or CSV, whatever the file is called. */
export async function readShelfFile(file: Blob, game: string, kit: Kit): Promise<Reading> {
  const { items, problems, notes, pictures } = await readFile(
    file,
    LIMITS.bestiaryBytes,
    game,
    kit,
  );
  return { items: items.map(withSidesAlike), problems, notes, ...(pictures && { pictures }) };
}

/** Reads any file that holds just one sheet, or throws an error that says what is wrong with it. */
export async function readCharacterFile(
  file: Blob,
  game: string,
  kit: Kit,
): Promise<CharacterFile> {
  const { items, problems, portrait, pictures } = await readFile(file, CHARACTER_BYTES, game, kit);
  if (problems.length > 0) {
    throw new Error(`This character cannot be read. ${inOneLine(problems)}`);
  }

  const [item, ...others] = items;
  if (item?.kind !== 'foe' || others.length > 0) {
    throw new Error('This is a bestiary, and not one character. Import it under Prepare.');
  }
  const { portrait: id, ...sheet } = item.sheet;
  return { sheet, portrait: portrait ?? pictures?.find((each) => each.id === id)?.data };
}

async function readFile(
  file: Blob,
  mostBytes: number,
  game: string,
  kit: Kit,
): Promise<Reading & Pick<CharacterFile, 'portrait'>> {
  if (file.size > mostBytes) return unreadable(`This file is larger than ${mostBytes / 1e6} MB.`);

  const text = textOf(await file.arrayBuffer());
  if (typeof text !== 'string') return unreadable(text.cause);
  return OPENS_AS_JSON.test(text) ? readJson(text, game, kit) : readCsv(text, kit);
}

/** A side is only a name, so "foes" would otherwise fight "Foes". */
function withSidesAlike(item: Prepared): Prepared {
  if (item.kind === 'foe') return item;
  const spell = speller([PARTY, FOES]);
  const foes = item.foes.map((group) =>
    group.side ? { ...group, side: spell(group.side) } : group,
  );
  return { ...item, foes };
}
