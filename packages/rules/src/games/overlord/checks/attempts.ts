import type { Id } from '@roundkeeper/protocol';
import { amended } from '../results.ts';
import type { Attempt, Check } from '../schemas/result.ts';
import { succeeds } from './check.ts';

function marginOf(check: Check, attempt: Attempt): number {
  const { roll, stat } = amended(check, attempt);
  return stat - roll;
}

/** Says who succeeds with the dice as they lie, and who wins if the check is opposed. */
export function judged(check: Check): Check {
  const attempts = check.attempts.map((attempt) => {
    const { roll, stat } = amended(check, attempt);
    return { ...attempt, success: succeeds(roll, stat) };
  });
  const marked = { ...check, attempts };
  return check.opposed ? { ...marked, opposed: { winner: winnerOf(marked) } } : marked;
}

function winnerOf(check: Check): Id | null {
  const [best, second] = check.attempts
    .filter(({ success }) => success)
    .sort((a, b) => marginOf(check, b) - marginOf(check, a));
  if (!best || (second && marginOf(check, second) === marginOf(check, best))) return null;
  return best.id;
}

/** Both succeeded and neither won. Two failures are no tie: nobody wins those. */
export function isTied({ opposed, attempts }: Check): boolean {
  return opposed?.winner === null && attempts.every(({ success }) => success);
}
