import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import { guardTotal, scoreOf, SIDES } from './pools/pool.ts';
import { figure } from './wording.ts';

const RANK = / ([+−]) (\d+) for rank: [\d,]+ against [\d,]+, (?:no hit|[\d,]+ damage)$/;
const SKILL =
  / \+ ([\d,]+)(?: ranks?)? = [\d,]+(?: beats the guard, \d+ more damage| adds nothing)?$/;

interface Totalled {
  roll: Roll;
  total: number;
  /** "7 + 3", if anything is added to the dice. */
  sum?: string;
}

/** Each pool of a feed entry with what it came to. A modifier counts even with no dice to join. */
export function totalsIn(entry: FeedEntry): Totalled[] {
  const { rolls = [], by } = entry;
  const modifiers = modifiersIn(entry);
  const empty = [...modifiers]
    .filter(([label, added]) => added !== 0 && !rolls.some((roll) => roll.label === label))
    .map(([label]): Roll => ({ label, sides: SIDES, faces: [], ...(label === 'Skill' && { by }) }));

  return [...rolls, ...empty].map((roll) => {
    const score = scoreOf(roll);
    const added = modifiers.get(roll.label) ?? 0;
    if (added === 0) return { roll, total: score };

    const sum = `${figure(score)} ${added < 0 ? '−' : '+'} ${figure(Math.abs(added))}`;
    return { roll, total: guardTotal(score, added), sum };
  });
}

/**
 * What is added to each kind of pool in a feed entry: an ability's rank to a dodge, and a skill's
 * ranks to its check. It reads the entry's own arithmetic, which keeps a veiled foe's numbers out,
 * and only the ends of the lines, which no name can reach.
 */
function modifiersIn({ detail = [] }: FeedEntry): Map<string, number> {
  const modifiers = new Map<string, number>();
  for (const line of detail) {
    const [, sign, rank] = RANK.exec(line) ?? [];
    if (rank) modifiers.set('Dodge', sign === '+' ? Number(rank) : -Number(rank));

    const [, ranks] = SKILL.exec(line) ?? [];
    if (ranks) modifiers.set('Skill', Number(ranks.replaceAll(',', '')));
  }
  return modifiers;
}
