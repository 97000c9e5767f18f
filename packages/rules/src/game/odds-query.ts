import * as z from 'zod';

/** For the query of `GET /api/odds/:game`, where an unescaped plus sign arrives as a space. */
export function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const range = `is not a whole number from ${least} to ${most}`;
  return z
    .string('is missing')
    .trim()
    .regex(/^[+-]?\d+$/, range)
    .transform(Number)
    .pipe(z.number(range).min(least, range).max(most, range));
}
