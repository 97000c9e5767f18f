import type * as z from 'zod';
import { IN_PLAIN_WORDS } from './reading.ts';

/** Parses freshly read JSON, in which it first mends "12" to 12 and "HUMANOID" to "humanoid". */
export function parseLoosely<Value>(
  schema: z.ZodType<Value>,
  json: unknown,
): z.ZodSafeParseResult<Value> {
  const strict = schema.safeParse(json);
  if (strict.success) return strict;

  for (const issue of strict.error.issues) {
    const holder = issue.path.slice(0, -1).reduce(fieldOf, json);
    const field = issue.path.at(-1) ?? '';
    const typed = fieldOf(holder, field);
    const meant = typeof typed === 'string' ? meaningOf(typed, issue) : undefined;
    if (meant !== undefined && holder instanceof Object) Reflect.set(holder, field, meant);
  }
  return schema.safeParse(json, IN_PLAIN_WORDS);
}

function fieldOf(holder: unknown, field: PropertyKey): unknown {
  return holder instanceof Object ? Reflect.get(holder, field) : undefined;
}

function meaningOf(typed: string, issue: z.core.$ZodIssue): unknown {
  const word = typed.normalize('NFKC').trim().toLowerCase();
  if (issue.code === 'invalid_value') {
    return issue.values.find((value) => String(value).toLowerCase() === word);
  }
  const wantsNumber = issue.code === 'invalid_type' && issue.expected === 'number';
  return wantsNumber && /^-?\d+$/.test(word) ? Number(word) : undefined;
}
