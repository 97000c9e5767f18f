import { chanceOf, die, repeated, type Distribution } from '../../../dice/index.ts';
import { shared } from '../../../game/index.ts';
import { succeeds } from './check.ts';
import { reading, type DiceSet } from './rows.ts';

export const chancesOf = shared((dice: DiceSet): Distribution => {
  const one = die(dice.sides, (face) => reading(dice, face));
  return repeated(one, dice.count);
});

/** Sums of probabilities drift by a few parts in 10^16, which would make a sure thing unsure. */
export function tidy(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}

/** Worked out once for each stat, since forecasts ask very often. */
const chancesUnder = shared((dice: DiceSet): number[] =>
  Array.from({ length: dice.count * dice.sides + 1 }, (_, stat) =>
    tidy(chanceOf(chancesOf(dice), (roll) => succeeds(roll, stat))),
  ),
);

export function chanceUnder(stat: number, dice: DiceSet): number {
  return stat < 0 ? 0 : (chancesUnder(dice)[stat] ?? 1);
}
