import type * as z from 'zod';

type Typed = { type: string };

/** Tells the commands or events that have one of these schemas from the others, by their type. */
export function among<Member extends Typed>(
  schemas: readonly { shape: { type: z.ZodLiteral<string> } }[],
): (value: Typed) => value is Member {
  const types = new Set(schemas.map(({ shape }) => shape.type.value));
  return (value): value is Member => types.has(value.type);
}
