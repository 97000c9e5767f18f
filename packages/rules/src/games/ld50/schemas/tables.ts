import { name } from '@roundkeeper/protocol';
import { D20, HIGHEST_NUMBER, LD50_LIMITS } from '../limits.ts';
import * as z from 'zod';

export const dc = z.int().min(1).max(HIGHEST_NUMBER);

function table<Entry extends z.ZodType>(
  entry: Entry,
  fewest = 1,
  most: number = LD50_LIMITS.tableEntries,
): z.ZodArray<Entry> {
  return z
    .array(entry)
    .min(fewest, fewest === 1 ? 'needs an entry' : `needs at least ${fewest} entries`)
    .max(most, `has more than ${most} entries`);
}

const REPEATED = 'has the same entry twice';
const distinct = (names: string[]): boolean => new Set(names).size === names.length;
const distinctRows = (rows: { name: string }[]): boolean => distinct(rows.map((row) => row.name));

export const tables = z.strictObject({
  actions: table(name).refine(distinct, REPEATED),
  approaches: table(name).refine(distinct, REPEATED),
  /** Rolled on a die with a side for each entry, so a repeated word comes up more often. */
  prompts: table(name, 2, LD50_LIMITS.prompts),
  resistances: table(z.strictObject({ name, dc })).refine(distinctRows, REPEATED),
  likelihoods: table(z.strictObject({ name, yesFrom: z.int().min(1).max(D20) })).refine(
    distinctRows,
    REPEATED,
  ),
});
export type Tables = z.infer<typeof tables>;
