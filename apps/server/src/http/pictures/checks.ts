import { LIMITS } from '@roundkeeper/protocol';
import { imageDimensionsFromData } from 'image-dimensions';
import { Refused } from '../../refused.ts';

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

/** No whole picture is shorter, though its size may come sooner. */
const SHORTEST_FILE = 30;

/** A picture's media type, read from its own bytes whatever its sender calls it. */
export function checkPicture(bytes: Buffer): string {
  const header = readHeader(bytes);
  const type = `image/${header?.type}`;
  if (!header || !PICTURE_TYPES.includes(type) || header.width * header.height === 0) {
    throw Refused.as('not_a_picture', 'That is not a PNG, JPEG or WebP picture.', 'invalid');
  }

  // A small file can unfold to gigabytes in the browser of everybody who looks at it.
  const { width, height } = header;
  if (Math.max(width, height) <= LIMITS.pictureSide) return type;
  const most = `${LIMITS.pictureSide} pixels a side`;
  throw Refused.as(
    'picture_too_large',
    `That picture is ${width} by ${height}, and the limit is ${most}.`,
    'limit',
  );
}

function readHeader(bytes: Buffer): ReturnType<typeof imageDimensionsFromData> {
  // The library takes Apple's variant for a PNG, but only Safari can show one.
  const isApplePng = bytes.toString('latin1', 12, 16) === 'CgBI';
  if (isApplePng || bytes.length < SHORTEST_FILE) return undefined;

  try {
    return imageDimensionsFromData(bytes);
  } catch {
    // It also reads formats that are refused here, and a broken one of those is no fault of ours.
    return undefined;
  }
}

/** A session's pictures have to leave room for its log in an export that can be imported. */
export function limitReached(held: { size: number }[], picture: Buffer): string | undefined {
  if (held.length >= LIMITS.pictures) return `${LIMITS.pictures} pictures`;

  const bytes = held.reduce((sum, { size }) => sum + size, picture.length);
  if (bytes > LIMITS.allPictureBytes) return `${LIMITS.allPictureBytes / 1e6} MB of pictures`;
}

export function checkRoomForPicture(held: { size: number }[], picture: Buffer): void {
  const limit = limitReached(held, picture);
  if (limit) throw Refused.as('too_many_pictures', `A session holds at most ${limit}.`, 'limit');
}
