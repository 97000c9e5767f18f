import * as z from 'zod';
import { wholeNumber } from '../../../game/odds-query.ts';
import { rank } from '../sheet/enums.ts';
import { RANKS } from '../sheet/ranks.ts';
import { diceFor } from '../sheet/stats.ts';
import { attackOdds, betterGuard, type Guard } from './odds.ts';

/** Seven digits are far more points than a sheet may hold, and still quick to answer. */
const points = wholeNumber(0, 9_999_999);

export const oddsQuery = z
  .strictObject({
    attack: points.describe("Points in the attacker's stat"),
    defence: points.optional().describe('Points in the Def stat of a target who defends'),
    speed: points.optional().describe('Points in the Speed of a target who dodges'),
    rank: wholeNumber(1, 8).pipe(rank).optional().describe("An ability's rank, from 1 to 8"),
  })
  .refine(
    ({ defence, speed }) => defence !== undefined || speed !== undefined,
    'Give defence for a target who defends, or speed for one who dodges',
  );

type Answer = { hit: number; meanDamage: number; exact: boolean; dodges: boolean };

/** The target does what the query names. Only a query that names both leaves it a choice. */
export function answerOdds({ attack, defence, speed, rank }: z.infer<typeof oddsQuery>): Answer {
  const dice = diceFor(attack);
  const defend: Guard = { stance: 'defend', dice: diceFor(defence ?? 0), bonus: 0 };
  const dodge: Guard = {
    stance: 'dodge',
    dice: diceFor(speed ?? 0),
    bonus: rank === undefined ? 0 : RANKS[rank].dodge,
  };

  let guard = speed === undefined ? defend : dodge;
  if (speed !== undefined && defence !== undefined) guard = betterGuard(dice, defend, dodge);
  return { ...attackOdds(dice, guard), dodges: guard === dodge };
}
