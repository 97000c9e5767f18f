import { LIMITS } from '@roundkeeper/protocol';
import { Refused } from '../refused.ts';

interface PictureFormat {
  type: string;
  width: number;
  height: number;
}

const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';
const JPEG_START = '\xff\xd8\xff';
const SHORTEST_HEADER = 30;

/** A picture's media type, read from its own bytes whatever its sender calls it. */
export function checkPicture(bytes: Buffer): string {
  const format = pictureFormat(bytes);
  if (!format || format.width * format.height === 0) {
    throw Refused.as('invalid', 'That is not a PNG, JPEG or WebP picture.');
  }

  // A small file can unfold to gigabytes in the browser of everybody who looks at it.
  const { type, width, height } = format;
  if (Math.max(width, height) <= LIMITS.pictureSide) return type;
  const most = `${LIMITS.pictureSide} pixels a side`;
  throw Refused.as('limit', `That picture is ${width} by ${height}, and the limit is ${most}.`);
}

function pictureFormat(bytes: Buffer): PictureFormat | undefined {
  if (bytes.length < SHORTEST_HEADER) return undefined;
  const start = bytes.toString('latin1', 0, 16);

  if (start === PNG_START) {
    return { type: 'image/png', width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  }
  if (start.startsWith(JPEG_START)) return jpeg(bytes);
  if (start.startsWith('RIFF') && start.startsWith('WEBP', 8)) return webp(bytes, start.slice(12));
  return undefined;
}

/** The markers from C0 to CF start a frame, but for three that hold tables. */
const JPEG_TABLES = new Set([0xc4, 0xc8, 0xcc]);

function jpeg(bytes: Buffer): PictureFormat | undefined {
  let at = 2;
  while (at + 9 <= bytes.length && bytes[at] === 0xff) {
    const marker = bytes.readUInt8(at + 1);
    if (marker >> 4 === 0xc && !JPEG_TABLES.has(marker)) {
      const height = bytes.readUInt16BE(at + 5);
      return { type: 'image/jpeg', width: bytes.readUInt16BE(at + 7), height };
    }
    const isPadding = marker === 0xff;
    at += isPadding ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

function webp(bytes: Buffer, chunk: string): PictureFormat | undefined {
  const type = 'image/webp';
  const fourteenBits = 0x3fff;

  switch (chunk) {
    case 'VP8 ': {
      const width = bytes.readUInt16LE(26) & fourteenBits;
      return { type, width, height: bytes.readUInt16LE(28) & fourteenBits };
    }
    case 'VP8L': {
      const size = bytes.readUInt32LE(21);
      return { type, width: (size & fourteenBits) + 1, height: ((size >> 14) & fourteenBits) + 1 };
    }
    case 'VP8X':
      return { type, width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
    default:
      return undefined;
  }
}
