import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { holding } from './marks.ts';

/**
 * The id of a seat, character or anything else in a session. Ids key plain records, so the
 * pattern leaves out every property that an object inherits.
 */
export const id = z.string().regex(/^(?!constructor$)[a-z0-9-]{1,32}$/, 'is not an id');
export type Id = string;

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r]/u;
const LONE_SURROGATE = /\p{Cs}/u;

/** Text typed by a person, which may be empty or run over several lines. */
export function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, `is longer than ${longest} characters`)
    .refine((value) => !CONTROL_CHARACTER.test(value), 'holds a control character')
    .refine((value) => !LONE_SURROGATE.test(value), 'holds half of a character (a lone surrogate)');
}

/** Text that has to say something. */
export function words(longest: number): z.ZodString {
  return text(longest).trim().min(1, 'is empty');
}

export const name = holding(
  'name',
  words(LIMITS.name).regex(/^[^\n\r]*$/, 'runs over several lines'),
);

export const picture = holding('picture', id);
