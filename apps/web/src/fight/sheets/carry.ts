import { LIMITS } from '@roundkeeper/protocol';
import type { BaseSheet } from '@roundkeeper/rules/encounter';
import { saveFile } from '../../ui/files.ts';
import type { Arena } from '../context.svelte.ts';
import { readCharacterFile, writeCharacterFile } from './character-file.ts';

const LARGEST_FILE = LIMITS.commandBytes + LIMITS.pictureBytes * 2;

export async function saveCharacter({ table }: Arena, sheet: BaseSheet): Promise<void> {
  const portrait = sheet.portrait && (await toBase64(await table.api.picture(sheet.portrait)));
  saveFile(`${sheet.name}.json`, writeCharacterFile(table.screens.game.id, { sheet, portrait }));
}

/** Reads a character's file, and brings its portrait to this table. */
export async function loadCharacter({ table, screens }: Arena, file: File): Promise<BaseSheet> {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be a character.`);

  const { sheet, portrait } = readCharacterFile(await file.text(), {
    game: table.screens.game.id,
    sheet: (await screens.loadKit()).sheet,
    readForeign: (json) => screens.readForeign?.(json),
  });
  const picture = portrait === undefined ? undefined : await table.api.upload(fromBase64(portrait));
  return { ...sheet, portrait: picture?.id };
}

async function toBase64(picture: Blob): Promise<string> {
  const bytes = new Uint8Array(await picture.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function fromBase64(picture: string): Blob {
  return new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]);
}
