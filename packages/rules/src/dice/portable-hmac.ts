import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hmac } from './draw.ts';

/** Taking in the key is half of the work, and one seed draws thousands of rolls. */
let last: { key: string; keyed: ReturnType<typeof hmac.create> } | undefined;

/** For browsers, which withhold `crypto.subtle` from a page served over plain HTTP. */
export const portableHmac: Hmac = (key, message) => {
  if (last?.key !== key) last = { key, keyed: hmac.create(sha256, utf8ToBytes(key)) };
  return last.keyed.clone().update(utf8ToBytes(message)).digest();
};
