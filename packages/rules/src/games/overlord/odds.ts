import * as z from 'zod';
import { wholeNumber } from '../../game/odds-query.ts';
import { oddsOf, plainBlow } from './checks/blow.ts';
import { rowFor, ROWS } from './checks/rows.ts';
import { OVERLORD_LIMITS } from './limits.ts';

const stat = wholeNumber(0, OVERLORD_LIMITS.sheetNumber);

const query = z.object({
  level: wholeNumber(1, OVERLORD_LIMITS.sheetNumber),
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
