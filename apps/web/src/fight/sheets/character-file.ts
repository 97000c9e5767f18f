import type { BaseSheet } from '@roundkeeper/rules/encounter';
import { readCharacterFile, writeCharacterFile } from '@roundkeeper/rules/prep';
import { fromBase64, toBase64 } from '../../ui/base64.ts';
import { saveFile } from '../../ui/files.ts';
import type { Arena } from '../context.svelte.ts';

export async function saveCharacter({ table }: Arena, sheet: BaseSheet): Promise<void> {
  const portrait = sheet.portrait && (await toBase64(await table.api.picture(sheet.portrait)));
  saveFile(`${sheet.name}.json`, writeCharacterFile({ sheet, portrait }, table.screens.game.id));
}

/** Reads a character's file, and brings its portrait to this table. */
export async function loadCharacter({ table, screens }: Arena, file: File): Promise<BaseSheet> {
  const kit = await screens.loadKit();
  const { sheet, portrait } = await readCharacterFile(file, table.screens.game.id, kit);
  const picture = portrait === undefined ? undefined : await table.api.upload(fromBase64(portrait));
  return { ...sheet, portrait: picture?.id };
}
