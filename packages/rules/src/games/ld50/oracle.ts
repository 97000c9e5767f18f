import { D20 } from './limits.ts';
import type { Stakes } from './schemas/index.ts';

/** DOOM always leans the Oracle toward the answer that hurts. */
export function doomShift(stakes: Stakes, doom: number): number {
  if (stakes === 'neutral' || doom === 0) return 0;
  return stakes === 'harm' ? doom : -doom;
}

export function saysYes(die: number, shift: number, yesFrom: number): boolean {
  return die + shift >= yesFrom;
}

export function chanceOfYes(shift: number, yesFrom: number): number {
  const faces = Array.from({ length: D20 }, (_, index) => index + 1);
  return faces.filter((die) => saysYes(die, shift, yesFrom)).length / D20;
}
