import { LIMITS } from '@roundkeeper/protocol';
import { Refused } from '../refused.ts';

/** A session's pictures have to leave room for its log in an export that can be imported. */
export function limitReached(held: { size: number }[], picture: Buffer): string | undefined {
  if (held.length >= LIMITS.pictures) return `${LIMITS.pictures} pictures`;

  const bytes = held.reduce((sum, { size }) => sum + size, picture.length);
  if (bytes > LIMITS.allPictureBytes) return `${LIMITS.allPictureBytes / 1e6} MB of pictures`;
}

export function checkRoomForPicture(held: { size: number }[], picture: Buffer): void {
  const limit = limitReached(held, picture);
  if (limit) throw Refused.as('limit', `A session holds at most ${limit}.`);
}
