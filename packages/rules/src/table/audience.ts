import type { Id } from '@roundkeeper/protocol';
import type { Seat } from './state.ts';

/** `'gm'`, `'public'`, or the id of a player's seat. */
export type Audience = string;

/** Who may see something, besides the GM: everybody, every seat but no spectator, or some seats. */
export type SeenBy = 'all' | 'seats' | Id[];

export function audienceOf(seat: Pick<Seat, 'id' | 'gm'> | undefined): Audience {
  if (seat === undefined) return 'public';
  return seat.gm ? 'gm' : seat.id;
}

export function maySee(audience: Audience, seenBy: SeenBy): boolean {
  if (seenBy === 'all' || audience === 'gm') return true;
  return seenBy === 'seats' ? audience !== 'public' : seenBy.includes(audience);
}
