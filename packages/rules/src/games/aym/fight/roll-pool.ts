import { keepsNumbers } from '../../../encounter/health.ts';
import { rollsInSecret } from '../../../encounter/subjects.ts';
import type { Pool } from '../events.ts';
import { LOWEST_COUNTING_FACE, scoreOf, SIDES } from '../pools/pool.ts';
import type { Stat } from '../sheet/stats.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay } from '../types.ts';

export function rollPool(
  { dice }: AymPlay,
  roller: Fighter,
  label: 'Attack' | 'Defence' | 'Dodge' | 'Skill',
  count: number,
  secret = rollsInSecret(roller),
): Pool {
  const pool: Pool = { score: 0 };
  if (secret) pool.secret = true;
  if (count > 0) {
    pool.roll = dice.roll({ label, by: roller.id, count, sides: SIDES, secret });
    pool.roll.countsFrom = LOWEST_COUNTING_FACE;
    pool.score = scoreOf(pool.roll);
  }
  return pool;
}

/** The size of an HP pool would give away the health that a band hides. */
export function checksInSecret(roller: Fighter, stat: Stat): boolean {
  return rollsInSecret(roller) || (stat === 'hp' && keepsNumbers(roller));
}
