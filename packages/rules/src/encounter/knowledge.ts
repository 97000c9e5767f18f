/* An automatic move is chosen on the server, which knows everything. The character must not. */

import { keepsNumbers } from './health.ts';
import { bandOf, type Seen } from './seen.ts';

type Member = Pick<Seen, 'owner' | 'side' | 'banded' | 'veiled'>;

/** Those without a player know the numbers of their own side. Otherwise a secret is a secret. */
export function knowsNumbersOf(by: Member, other: Member): boolean {
  return !keepsNumbers(other) || (by.owner === null && by.side === other.side);
}

/** A combatant of the GM's view, with its health as a band and no sheet. */
export function withoutNumbers<S extends Seen>(seen: S): S {
  const { health, maxHealth, down } = seen;
  if (health === undefined || maxHealth === undefined) return seen;

  const band = bandOf(health, maxHealth, down);
  return { ...seen, sheet: undefined, health: undefined, maxHealth: undefined, band };
}
