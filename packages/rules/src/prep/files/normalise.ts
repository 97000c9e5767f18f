import { isFields } from '@roundkeeper/protocol';
import * as z from 'zod';
import { readFlag, readInteger, spelling } from './spelling.ts';

/**
 * Spells freshly read JSON as its schema does: 12 for "12", "front-lines" for "Front Lines", and
 * `physAtk` for `phys_atk`. Whatever has no clear meaning stays, for the schema to refuse.
 */
export function normalise(schema: z.core.$ZodType, value: unknown): unknown {
  if (isOptional(schema)) {
    return value === null && mayBeNull(schema) ? undefined : normalise(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((entry) => normalise(schema.element, entry));
  }
  if (schema instanceof z.ZodObject && isFields(value)) return normaliseFields(schema.shape, value);
  if (schema instanceof z.ZodDiscriminatedUnion) return normaliseOption(schema, value);
  if (schema instanceof z.ZodString && typeof value === 'number') return String(value);
  if (typeof value !== 'string' && typeof value !== 'number') return value;

  const text = String(value);
  if (schema instanceof z.ZodNumber && typeof value === 'string') return readInteger(text) ?? value;
  if (schema instanceof z.ZodBoolean) return readFlag(text) ?? value;
  return choicesOf(schema).find((choice) => isSpelt(text, choice)) ?? value;
}

function isOptional(schema: unknown): schema is z.ZodOptional | z.ZodDefault | z.ZodPrefault {
  return [z.ZodOptional, z.ZodDefault, z.ZodPrefault].some((kind) => schema instanceof kind);
}

/** Null says that there is no text, or no list. To put a number or a flag there would be a guess. */
function mayBeNull(schema: z.core.$ZodType): boolean {
  if ([z.ZodNumber, z.ZodBoolean, z.ZodPrefault].some((kind) => schema instanceof kind))
    return false;
  return !isOptional(schema) || mayBeNull(schema.unwrap());
}

function choicesOf(schema: z.core.$ZodType): unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? [...schema.values] : [];
}

function isSpelt(text: string, choice: unknown): boolean {
  if (typeof choice === 'number') return readInteger(text) === choice;
  return spelling(text) === spelling(String(choice));
}

function normaliseFields(shape: z.core.$ZodShape, fields: Record<string, unknown>): object {
  const known = Object.entries(shape);
  const normalised = Object.entries(fields).flatMap(([typed, value]): [string, unknown][] => {
    const [key, schema] = known.find(([key]) => isSpelt(typed, key)) ?? [];
    if (!key || !schema) return [[typed, value]];
    const meant = normalise(schema, value);
    return meant === undefined ? [] : [[key, meant]];
  });
  return Object.fromEntries(normalised);
}

function normaliseOption({ options, def }: z.ZodDiscriminatedUnion, value: unknown): unknown {
  const candidates = options.filter((option) => option instanceof z.ZodObject);
  for (const { shape } of candidates) {
    const normalised = isFields(value) && normaliseFields(shape, value);
    const tag = z.object({ [def.discriminator]: shape[def.discriminator] });
    if (tag.safeParse(normalised).success) return normalised;
  }
  return value;
}
