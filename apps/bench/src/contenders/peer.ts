import { fileURLToPath } from 'node:url';
import { COMBATANTS } from '../../peers/fight.ts';

export const PEERS = fileURLToPath(new URL('../../peers/', import.meta.url));

/** Whom a combatant of the same game strikes on this turn: the next one, who is on the other side. */
export function targetOn(turn: number): number {
  return (turn + 1) % COMBATANTS;
}
