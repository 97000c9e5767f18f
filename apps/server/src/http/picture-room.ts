import { LIMITS } from '@roundkeeper/protocol';
import { Refused } from '../sessions/index.ts';

/** A session's pictures have to leave room for its log in an export that can be imported. */
export function checkRoomForPicture(held: { size: number }[], picture: Buffer): void {
  if (held.length >= LIMITS.pictures) {
    throw Refused.as('limit', `A session holds at most ${LIMITS.pictures} pictures.`);
  }

  const bytes = held.reduce((sum, { size }) => sum + size, picture.length);
  if (bytes > LIMITS.allPictureBytes) {
    const most = LIMITS.allPictureBytes / 1e6;
    throw Refused.as('limit', `A session holds at most ${most} MB of pictures.`);
  }
}
