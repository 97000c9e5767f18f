import { isFields, type FeedEntry, type Id, type Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../dice/dice.ts';
import { figure } from './wording.ts';

/** A pool that something was added to. It has a place among its entry's rolls unless it was empty. */
export interface Sum {
  place?: number;
  label: string;
  by: Id;
  added: number;
  total: number;
}

/** A feed entry's `data` is what this game's own narration put there. */
function hasSums(data: unknown): data is { sums: Sum[] } {
  return isFields(data) && Array.isArray(data.sums);
}

interface Totalled {
  roll: Roll;
  total: number;
  /** "7 + 3", if anything is added to the dice. */
  sum?: string;
}

/** Each pool of a feed entry with what it came to. What is added counts even with no dice to join. */
export function totalsIn(entry: FeedEntry): Totalled[] {
  const sums = hasSums(entry.data) ? entry.data.sums : [];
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
