import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hmac } from './draw.ts';

/** For browsers, which withhold `crypto.subtle` from a page served over plain HTTP. */
export const portableHmac: Hmac = (key, message) =>
  hmac(sha256, utf8ToBytes(key), utf8ToBytes(message));
