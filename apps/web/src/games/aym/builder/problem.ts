import type * as z from 'zod';

const LISTS = new Map([
  ['abilities', 'Ability'],
  ['skills', 'Skill'],
  ['inventory', 'Item'],
]);

/** The first fault in a sheet, as the builder words things: "Skill 2: name is empty." */
export function problemWith({ issues: [issue] }: z.ZodError): string {
  const [part, index, ...field] = issue?.path.map(String) ?? [];
  const noun = LISTS.get(part ?? '');
  if (!noun) return `The ${part} ${issue?.message}.`;
  if (index === undefined) return `The list of ${part} ${issue?.message}.`;
  return `${noun} ${Number(index) + 1}: ${field.join(' ')} ${issue?.message}.`;
}
