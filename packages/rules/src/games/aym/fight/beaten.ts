import type { Rules } from '../house-rules.ts';
import { HP_PER_DIE } from '../sheet/stats.ts';

/** The HP at which a character is out: none in a campaign, and one die's worth in a chat battle. */
export function beatenAt(max: number, { mode, firstBlood }: Rules): number {
  if (mode === 'campaign') return 0;
  if (max > HP_PER_DIE) return HP_PER_DIE;
  return firstBlood ? max - 1 : 0;
}
