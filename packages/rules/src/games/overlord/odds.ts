import { LIMITS } from '@roundkeeper/protocol';
import * as z from 'zod';
import { oddsOf, plainBlow } from './checks/blow.ts';
import { rowFor, ROWS } from './checks/rows.ts';

function whole(least: number) {
  const digits = z.string().trim().regex(/^\d+$/, 'is not a whole number').transform(Number);
  const spelled = z.union([z.number(), digits], 'needs a whole number');
  return spelled.pipe(z.int().min(least).max(LIMITS.sheetNumber));
}

const query = z.object({
  level: whole(1),
  attack: whole(0),
  evasion: whole(0),
  defence: whole(0),
});

/** The odds of one plain attack, for `GET /api/odds/overlord`. */
export const odds = {
  query,
  answer({ level, attack, evasion, defence }: z.infer<typeof query>): Record<string, number> {
    return { ...oddsOf(plainBlow(ROWS[rowFor(level)], attack, evasion, defence)) };
  },
};
