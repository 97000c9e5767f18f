import { LIMITS } from '@roundkeeper/protocol';
import { LD50_LIMITS } from '@roundkeeper/rules/games/ld50';
import { textOf } from '@roundkeeper/rules/prep';
import { Unreadable } from '../setup/pasted-list.ts';
import { listOf, promptsIn } from '../setup/table-text.ts';

/** A full table of the longest words, at four bytes a character. */
const MOST_BYTES = LD50_LIMITS.prompts * LIMITS.name * 4;

/** The text of a list, for the box in which it can be looked over and mended. */
export async function readPack(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) {
    throw new Unreadable(`This file is too large for a list of ${LD50_LIMITS.prompts} prompts.`);
  }
  const text = textOf(await file.arrayBuffer());
  if (typeof text !== 'string') throw new Unreadable(text.cause);
  return text;
}

export function writePack(text: string): string {
  return `${listOf(promptsIn(text))}\n`;
}
