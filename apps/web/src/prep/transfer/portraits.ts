import type { SessionApi } from '@roundkeeper/client';
import { LIMITS, type Id } from '@roundkeeper/protocol';
import type { Prepared } from '@roundkeeper/rules/encounter';
import { sheetsIn, withSheets, writeJson, type Pictures } from '@roundkeeper/rules/prep';
import { fromBase64, toBase64 } from '../../ui/base64.ts';

/** Where the portraits of arriving foes are: at another table, or in their file. */
export type PictureSource = (id: Id) => Promise<Blob | undefined>;

/** What a picture adds to a file besides its data, at most: its entry, and the id in a sheet. */
const ENTRY_BYTES = 200;

export function inFile(pictures: Pictures = []): PictureSource {
  return async (wanted) => {
    const picture = pictures.find(({ id }) => id === wanted);
    return picture && fromBase64(picture.data);
  };
}

/** A bestiary with as many of its portraits as leave it small enough to import. The rest are counted. */
export async function writeWithPortraits(
  items: Prepared[],
  game: string,
  here: SessionApi,
): Promise<{ text: string; missing: number }> {
  const uses = portraitsIn(items);
  const portraits = new Set(uses);
  const pictures: Pictures = [];
  let room =
    LIMITS.bestiaryBytes - new Blob([writeJson(items, game)]).size - uses.length * ENTRY_BYTES;
  for (const id of portraits) {
    const data = await toBase64(await here.picture(id));
    if (data.length > room) continue;
    room -= data.length;
    pictures.push({ id, data });
  }
  return { text: writeJson(items, game, pictures), missing: portraits.size - pictures.length };
}

/** Uploads here the portraits that are elsewhere. Those that cannot come are counted. */
export async function bringPortraits(
  source: PictureSource,
  here: SessionApi,
  portraits: Set<Id>,
): Promise<{ move: (item: Prepared) => Prepared; missing: number }> {
  const copies = new Map<Id, Id>();
  for (const portrait of portraits) {
    const copy = await source(portrait)
      .then((picture) => picture && here.upload(picture))
      .catch(() => undefined);
    if (copy) copies.set(portrait, copy.id);
  }

  const move = (item: Prepared) =>
    withSheets(item, (sheet) =>
      sheet.portrait && portraits.has(sheet.portrait)
        ? { ...sheet, portrait: copies.get(sheet.portrait) }
        : sheet,
    );
  return { move, missing: portraits.size - copies.size };
}

export function portraitsIn(items: Prepared[]): Id[] {
  return items.flatMap(sheetsIn).flatMap(({ portrait }) => portrait ?? []);
}
