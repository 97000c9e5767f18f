import { isFields } from '@roundkeeper/protocol';

/** Ids and the choices in a list look like this, and so does hardly anything that is typed. */
const KEYWORD = /^[a-z0-9][\w-]{0,31}$/;
/** An edit's `base` is what was there before. */
const NOT_TYPED = ['type', 'base', 'step'];

/** What somebody wrote in a command. The schemas know it exactly, but are too heavy to load for this. */
export function typedWords(value: unknown, field = ''): string[] {
  if (NOT_TYPED.includes(field)) return [];
  if (Array.isArray(value)) return value.flatMap((item) => typedWords(item, field));
  if (isFields(value)) return Object.entries(value).flatMap(([key, part]) => typedWords(part, key));

  if (typeof value !== 'string' || value.trim() === '') return [];
  return field === 'text' || !KEYWORD.test(value) ? [value] : [];
}
