import { chanceOf, die, repeated, type Distribution } from '../../../dice/index.ts';
import { memoize } from '../../../game/index.ts';
import { reading, type DiceSet, type Row } from './rows.ts';
import type { ActiveStat } from '../sheet/stats.ts';

export function succeeds(roll: number, stat: number): boolean {
  return roll < stat;
}

export function degrees(roll: number, stat: number, row: Row): number {
  return Math.floor((stat - roll) / row.margin);
}

/** What each difficulty adds to the roll of a challenge. */
export const DIFFICULTIES = [
  { name: 'Mundane', adds: -60 },
  { name: 'Elementary', adds: -50 },
  { name: 'Very Easy', adds: -40 },
  { name: 'Easy', adds: -30 },
  { name: 'Routine', adds: -20 },
  { name: 'Ordinary', adds: -10 },
  { name: 'Challenging', adds: 0 },
  { name: 'Difficult', adds: 10 },
  { name: 'Hard', adds: 20 },
  { name: 'Very Hard', adds: 30 },
  { name: 'Absurd', adds: 40 },
  { name: 'Improbable', adds: 50 },
  { name: 'Impossible', adds: 60 },
] as const;

export function gradeOf(difficulty: number): string | undefined {
  return DIFFICULTIES.find(({ adds }) => adds === difficulty)?.name;
}

/** The kind of challenge that each stat suits. */
export const STAT_SUITS: Record<ActiveStat, string> = {
  physAtk: 'Strength',
  physDef: 'Stamina',
  evasion: 'Nimbleness',
  magAtk: 'Forcing a way by magic',
  magDef: 'Withstanding magic',
  resistance: 'Shaking magic off',
  special: 'Anything else',
};

export const chancesOf = memoize((dice: DiceSet): Distribution => {
  const one = die(dice.sides, (face) => reading(dice, face));
  return repeated(one, dice.count);
});

/** Sums of probabilities drift by a few parts in 10^16, which would make a sure thing unsure. */
export function tidy(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}

/** Worked out once for each stat, since forecasts ask very often. */
const chancesUnder = memoize((dice: DiceSet): number[] =>
  Array.from({ length: dice.count * dice.sides + 1 }, (_, stat) =>
    tidy(chanceOf(chancesOf(dice), (roll) => succeeds(roll, stat))),
  ),
);

export function chanceUnder(stat: number, dice: DiceSet): number {
  return stat < 0 ? 0 : (chancesUnder(dice)[stat] ?? 1);
}
