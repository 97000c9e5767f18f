import { LIMITS } from '@roundkeeper/protocol';
import type { Prepared } from '../../encounter/commands.ts';
import type { Kit } from '../../encounter/kit.ts';
import { speller } from '../../encounter/names.ts';
import { FOES, PARTY } from '../../encounter/sides.ts';
import { readJson } from './json.ts';
import { readCsv } from './read-csv.ts';
import { unreadable, type Reading } from './reading.ts';

/** A CSV may begin with a bracket too, in a title such as "[Draft] Foes". */
const OPENS_AS_JSON = /^\s*(\{|\[\s*[[{\]"]|\/[/*])/;

/** Around text copied from a chat. Its lines stay, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*|```(?=\s*$)/g;

/** Reads foes and encounters from JSON or CSV, whatever the file is called. */
export async function readShelfFile(file: Blob, game: string, kit: Kit): Promise<Reading> {
  if (file.size > LIMITS.bestiaryBytes) {
    return unreadable(`This file is larger than ${LIMITS.bestiaryBytes / 1e6} MB.`);
  }

  const text = decode(await file.arrayBuffer());
  if (text === undefined || text.includes('\0')) {
    return unreadable('This file is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.');
  }
  if (text.trim() === '') return unreadable('This file is empty.');

  const bare = text.replace(CODE_FENCE, '');
  const reading = OPENS_AS_JSON.test(bare) ? readJson(bare, game, kit) : readCsv(bare, kit);
  return { ...reading, items: reading.items.map(withSidesAlike) };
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

function decode(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
