import { id, type FeedEntry, type Roll } from '@roundkeeper/protocol';
import * as z from 'zod';
import { sumOf } from '../../dice/dice.ts';
import { figure } from './wording.ts';

/** A pool that something was added to. It has a place among its entry's rolls unless it was empty. */
const sum = z.object({
  place: z.int().optional(),
  label: z.string(),
  by: id,
  added: z.int(),
  total: z.int(),
});
export type Sum = z.infer<typeof sum>;

/** A feed entry's `data`. */
const data = z.object({ sums: z.array(sum) });

interface Totalled {
  roll: Roll;
  total: number;
  /** "7 + 3", if anything is added to the dice. */
  sum?: string;
}

/** Each pool of a feed entry with what it came to. What is added counts even with no dice to join. */
export function totalsIn(entry: FeedEntry): Totalled[] {
  const sums = data.safeParse(entry.data).data?.sums ?? [];
  const thrown = (entry.rolls ?? []).map((roll, at) =>
    totalled(
      roll,
      sums.find(({ place }) => place === at),
    ),
  );
  const empty = sums
    .filter(({ place }) => place === undefined)
    .map((each) => totalled({ label: each.label, by: each.by, sides: 1, faces: [] }, each));
  return [...thrown, ...empty];
}

function totalled(roll: Roll, sum: Sum | undefined): Totalled {
  const score = sumOf(roll, roll.countsFrom);
  if (!sum) return { roll, total: score };

  const { added, total } = sum;
  return {
    roll,
    total,
    sum: `${figure(score)} ${added < 0 ? '−' : '+'} ${figure(Math.abs(added))}`,
  };
}
