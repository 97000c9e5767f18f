import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { hmac } from './keys.ts';

const SEED = '0123456789abcdef'.repeat(4);

it.each(['', 'short', SEED, `${SEED}0`, 'é'.repeat(32), 'é'.repeat(64)])(
  'gives the standard HMAC under the key "%s"',
  (key) => {
    for (const message of ['', ':0:1d100:0', 'ü', `${SEED},`.repeat(200)]) {
      expect(hmac(key, message)).toEqual(createHmac('sha256', key).update(message).digest());
    }
  },
);
