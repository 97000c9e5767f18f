import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import { guardTotal, scoreOf, SIDES } from './pools/pool.ts';
import { figure } from './wording.ts';

interface Totalled {
  roll: Roll;
  total: number;
  /** "7 + 3", if anything is added to the dice. */
  sum?: string;
}

/** Each pool of a feed entry with what it came to. A modifier counts even with no dice to join. */
export function totalsIn({ rolls = [], modifiers = {}, by }: FeedEntry): Totalled[] {
  const empty = Object.keys(modifiers)
    .filter((label) => !rolls.some((roll) => roll.label === label))
    .map((label): Roll => ({ label, sides: SIDES, faces: [], ...(label === 'Skill' && { by }) }));

  return [...rolls, ...empty].map((roll) => {
    const score = scoreOf(roll);
    const added = modifiers[roll.label] ?? 0;
    if (added === 0) return { roll, total: score };

    const sum = `${figure(score)} ${added < 0 ? '−' : '+'} ${figure(Math.abs(added))}`;
    return { roll, total: guardTotal(score, added), sum };
  });
}
