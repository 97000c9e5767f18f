import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hmac } from './draw.ts';

type State = ReturnType<typeof hmac.create>;

/** UTF-8 takes at most this many bytes for each unit of a string. */
const BYTES_PER_UNIT = 3;

const encoder = /* @__PURE__ */ new TextEncoder();

// One seed draws thousands of rolls, and a new state or buffer costs a browser more than the hashing.
let last: { key: string; keyed: State } | undefined;
let state: State | undefined;
let bytes = new Uint8Array(0);

/** For browsers, which withhold `crypto.subtle` from a page served over plain HTTP. */
export const portableHmac: Hmac = (key, message) => {
  if (last?.key !== key) last = { key, keyed: hmac.create(sha256, utf8ToBytes(key)) };
  if (bytes.length < message.length * BYTES_PER_UNIT) {
    bytes = new Uint8Array(message.length * BYTES_PER_UNIT);
  }

  const { written } = encoder.encodeInto(message, bytes);
  state = last.keyed._cloneInto(state);
  return state.update(bytes.subarray(0, written)).digest();
};
