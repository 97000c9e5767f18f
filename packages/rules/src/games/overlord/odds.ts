import { LIMITS } from '@roundkeeper/protocol';
import * as z from 'zod';
import { wholeNumber } from '../../game/odds-query.ts';
import { oddsOf, plainBlow } from './checks/blow.ts';
import { rowFor, ROWS } from './checks/rows.ts';

const stat = wholeNumber(0, LIMITS.sheetNumber);

const query = z.object({
  level: wholeNumber(1, LIMITS.sheetNumber),
  attack: stat,
  evasion: stat,
  defence: stat,
});

/** The odds of one plain attack, for `GET /api/odds/overlord`. */
export const odds = {
  query,
  answer({ level, attack, evasion, defence }: z.infer<typeof query>): Record<string, number> {
    return { ...oddsOf(plainBlow(ROWS[rowFor(level)], attack, evasion, defence)) };
  },
};
