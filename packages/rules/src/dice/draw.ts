import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Salt } from '@roundkeeper/protocol';

/** HMAC-SHA256, with the key and the message both read as text. */
export type Hmac = (key: string, message: string) => Uint8Array;

/** Where a roll comes from: a seed, the players' salts, and its number among that seed's rolls. */
export interface Draw {
  seed: string;
  salts: readonly Salt[];
  n: number;
}

/** The promise that is published before a seed is used: the SHA-256 of its hex digits. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** The faces of one roll. docs/reference/dice.md publishes this recipe, so it can never change. */
export function drawFaces(hmac: Hmac, draw: Draw, count: number, sides: number): number[] {
  const salts = draw.salts.filter(({ from }) => from <= draw.n).map(({ salt }) => salt);
  const message = `${salts.join(',')}:${draw.n}:${count}d${sides}`;

  const width = sides <= 256 ? 1 : 4;
  const range = width === 1 ? 256 : 256 ** 4;
  // Numbers from here up would favour the low faces, so they are skipped.
  const unfair = range - (range % sides);

  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = hmac(draw.seed, `${message}:${block}`);
    for (let at = 0; at < bytes.length && faces.length < count; at += width) {
      const number = bigEndian(bytes, at, width);
      if (number < unfair) faces.push((number % sides) + 1);
    }
  }
  return faces;
}

function bigEndian(bytes: Uint8Array, start: number, width: number): number {
  let number = 0;
  for (let at = start; at < start + width; at++) number = number * 256 + (bytes[at] ?? 0);
  return number;
}
