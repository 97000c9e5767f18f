import type { Id } from '@roundkeeper/protocol';
import type { Audience } from '@roundkeeper/rules/table';
import type { LiveSession } from '../../sessions/index.ts';
import { newPictureId } from './access.ts';
import { checkPicture, checkRoomForPicture, limitReached } from './checks.ts';
import { eraseUnusedPictures } from './unused.ts';

/** Stores pictures under new ids, if every one of them is sound and there is room for all. */
export async function keepPictures(
  session: LiveSession,
  uploader: Audience,
  files: Buffer[],
): Promise<Id[]> {
  const { store, id: sessionId } = session.log;
  const pictures = files.map((bytes) => ({
    id: newPictureId(session, uploader),
    type: checkPicture(bytes),
    bytes,
  }));
  const [first, ...others] = files;
  if (!first) return [];

  const coming = others.map(({ length }) => ({ size: length }));
  const besideFirst = async () => [...(await store.pictures(sessionId)), ...coming];
  let held = await besideFirst();
  if (limitReached(held, first)) {
    await eraseUnusedPictures(session);
    held = await besideFirst();
  }
  checkRoomForPicture(held, first);

  for (const picture of pictures) await store.savePicture(sessionId, picture);
  return pictures.map(({ id }) => id);
}
