import type { Id } from '@roundkeeper/protocol';
import { audienceOf, holdsKeys, type Audience, type Table } from '@roundkeeper/rules/table';
import { READ_ONLY, Refused } from '../../refused.ts';
import { hashToken, type Keys } from './keys.ts';

/** Whoever showed a token or an invite, with what it takes to tell later that it still holds. */
export type Bearer =
  | { access: 'seat'; seat: Id; token: string; tokenHash: string }
  | { access: 'returning'; seat: null }
  | { access: 'invited' | 'spectator'; seat: null; generation: number };

export function recognise(table: Table, keys: Keys, token: string): Bearer | undefined {
  // Only hashes are compared, so the time that it takes gives nothing away.
  const tokenHash = hashToken(token);

  const seat = Object.values(table.seats).find((seat) => seat.tokenHash === tokenHash);
  if (seat) return { access: 'seat', seat: seat.id, token, tokenHash };

  const { player, spectator } = keys.invites(table.invites);
  if (tokenHash === hashToken(spectator)) {
    return { access: 'spectator', seat: null, generation: table.invites.spectator };
  }
  if (tokenHash === hashToken(player)) {
    return { access: 'invited', seat: null, generation: table.invites.player };
  }
  const waits = Object.values(table.returns).some((asked) => asked.tokenHash === tokenHash);
  return waits ? { access: 'returning', seat: null } : undefined;
}

/** False once its seat is removed or handed over, or its invite replaced. */
export function isHonoured(table: Table, bearer: Bearer): boolean {
  switch (bearer.access) {
    case 'seat':
      return table.seats[bearer.seat]?.tokenHash === bearer.tokenHash;
    case 'spectator':
      return table.invites.spectator === bearer.generation;
    case 'invited':
      return table.invites.player === bearer.generation;
    case 'returning':
      return false;
  }
}

export function audienceAt(table: Table, seat: Id | null): Audience {
  return audienceOf(seat === null ? undefined : table.seats[seat]);
}

/** A player's invite shows nothing of the session, and nor does a return that is not yet approved. */
export function mayWatch<Caller extends { bearer: Bearer }>(caller: Caller): Caller {
  const { access } = caller.bearer;
  if (access === 'invited') {
    throw Refused.as('no_seat', 'Take a seat with this invite first.', 'forbidden');
  }
  if (access === 'returning') {
    throw Refused.as('return_not_approved', 'Your return is not approved yet.', 'forbidden');
  }
  return caller;
}

export function seatOf(bearer: Bearer): Id {
  if (bearer.seat !== null) return bearer.seat;
  mayWatch({ bearer });
  throw new Refused(READ_ONLY);
}

export function requireKeys(table: Table, bearer: Bearer): void {
  const seat = table.seats[seatOf(bearer)];
  if (seat && holdsKeys(seat)) return;
  throw table.hasGm
    ? Refused.as('gm_only', 'Only a GM can do that.', 'forbidden')
    : Refused.as('host_only', 'Only the host can do that.', 'forbidden');
}
