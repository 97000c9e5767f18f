import { meanOf } from '../../../dice/index.ts';
import { gearedStat, profileOf, rowOf } from '../fighter.ts';
import type { ActiveStat } from '../sheet/stats.ts';
import type { Field, Known } from '../types.ts';
import { chancesOf, chanceUnder, succeeds, tidy } from './check.ts';
import { ROWS } from './rows.ts';

const D100 = ROWS.high.check;

/** The chance of a character's own roll, on the dice that it uses now. */
export function chanceOn(field: Field, fighter: Known, stat: ActiveStat): number {
  return chanceUnder(gearedStat(fighter, stat), ROWS[rowOf(field, fighter)].check);
}

/** Nothing, for a veiled foe. */
export function challengeChance(
  fighter: Known,
  stat: ActiveStat,
  difficulty: number,
): number | undefined {
  return profileOf(fighter) && chanceUnder(gearedStat(fighter, stat) - difficulty, D100);
}

/** The chance that the first wins an opposed check, with ties rolled again. */
export function contestChance(
  ...entrants: [[Known, ActiveStat], [Known, ActiveStat]]
): number | undefined {
  if (!entrants.every(([fighter]) => profileOf(fighter))) return;
  const [own = 0, rival = 0] = entrants.map((entrant) => gearedStat(...entrant));

  /** The chance of succeeding while the rival falls short of that margin, or `slack` more. */
  const ahead = (slack: number) =>
    meanOf(chancesOf(D100), (roll) =>
      succeeds(roll, own) ? 1 - chanceUnder(rival - (own - roll) + 1 - slack, D100) : 0,
    );
  const ties = ahead(1) - ahead(0);
  return tidy(ahead(0) / (1 - ties));
}
