import { LIMITS } from '@roundkeeper/protocol';
import { hash } from 'node:crypto';
import { Refused, tooLarge } from './refused.ts';

const FINGERPRINT_LENGTH = 12;

/** Tells a resend from another command under the same id, whatever the order of its fields. */
export function measure(command: object): { fingerprint: string; size: number } {
  const text = canonical(command, 1);
  if (Buffer.byteLength(text) > LIMITS.commandBytes)
    throw new Refused(tooLarge(LIMITS.commandBytes));

  const fingerprint = hash('sha256', text, 'base64url').slice(0, FINGERPRINT_LENGTH);
  return { fingerprint, size: text.length };
}

function canonical(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth > LIMITS.nesting) {
    throw Refused.as('limit', `A command may nest at most ${LIMITS.nesting} levels deep.`);
  }
  if (Buffer.isBuffer(value)) throw Refused.as('invalid', 'A command is JSON, with no binary.');
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1)).join()}]`;

  const fields = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(Reflect.get(value, key), depth + 1)}`);
  return `{${fields.join()}}`;
}
