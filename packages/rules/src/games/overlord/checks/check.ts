import type { Row } from './rows.ts';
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
