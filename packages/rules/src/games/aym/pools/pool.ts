import type { Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../../dice/dice.ts';

export const SIDES = 10;
/** Lower faces add nothing to a score. */
export const LOWEST_COUNTING_FACE = 6;

export function scoreOf(pool: Roll): number {
  return sumOf(pool, LOWEST_COUNTING_FACE);
}

/** What a defence or a dodge comes to, once the rank's number is added. */
export function guardTotal(score: number, bonus: number): number {
  return Math.max(0, score + bonus);
}

/** The attack has to score higher: a tie is the defender's. */
export function damageOf(attack: number, guard: number): number {
  return Math.max(0, attack - guard);
}

/** What a combat skill adds to an attack that connects, if its check beats the guard too. */
export function skillDamage(ranks: number): number {
  return Math.max(1, Math.floor(ranks / 2));
}
