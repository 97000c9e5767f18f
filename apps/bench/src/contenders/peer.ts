import { fileURLToPath } from 'node:url';

export const PEERS = fileURLToPath(new URL('../../peers/', import.meta.url));

/** Whom a peer's combatant strikes on this turn: the next one, who is on the other side. */
export function targetOn(turn: number): number {
  return (turn + 1) % 12;
}
