import type { Id } from '@roundkeeper/protocol';
import type { Table } from '@roundkeeper/rules/table';
import type { SessionLog } from './log.ts';

export function picturesTakenOut({ removedPictures, removedSecretPictures = [] }: Table): Id[] {
  return [...removedPictures, ...removedSecretPictures];
}

/** Erasure follows the commit, so a process that died in between has left the bytes behind. */
export async function finishErasing({ store, id }: SessionLog, table: Table): Promise<void> {
  const takenOut = new Set(picturesTakenOut(table));
  if (takenOut.size === 0) return;

  for (const picture of await store.pictures(id)) {
    if (takenOut.has(picture.id)) await store.deletePicture(id, picture.id);
  }
}
