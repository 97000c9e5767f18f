import { isNumber, isString, listOf, objectOf } from '../ui/shape.ts';
import { discard, Stored, storedNames } from '../ui/stored.svelte.ts';

export interface KnownSeat {
  session: string;
  seat: string;
  token: string;
  game: string;
  title: string;
  name: string;
  visitedAt: number;
}
type Place = Pick<KnownSeat, 'session' | 'seat'>;

const isKnownSeat = objectOf<KnownSeat>({
  session: isString,
  seat: isString,
  token: isString,
  game: isString,
  title: isString,
  name: isString,
  visitedAt: isNumber,
});
const known = new Stored('seats', listOf(isKnownSeat), []);

/** The name that was last sat down under, to offer at the next table. */
export const lastName = new Stored('name', isString, '');

/** The seats whose tokens this browser holds, the last visited first. */
export function knownSeats(session?: string): KnownSeat[] {
  return known.value.filter((held) => session === undefined || held.session === session);
}

export function rememberSeat(seat: Omit<KnownSeat, 'visitedAt'>): void {
  // A name that was changed or taken out is not offered at the next table.
  const before = knownSeats(seat.session).find((held) => held.seat === seat.seat);
  if (before?.name === lastName.value && before.name !== seat.name) lastName.value = '';

  known.value = [{ ...seat, visitedAt: Date.now() }, ...allBut(seat)];
}

/** Those that are known already stay as they are. */
export function addSeats(seats: KnownSeat[]): void {
  const added = seats.filter((seat) => allBut(seat).length === known.value.length);
  known.value = [...known.value, ...added].sort((a, b) => b.visitedAt - a.visitedAt);
}

/** Its drafts stay, for when its player is let back in. */
export function dropSeat(seat: Place): void {
  known.value = allBut(seat);
}

/** Its drafts go with it, and with a table's last seat goes what this browser saw of its dice. */
export function forgetSeat(seat: Place): void {
  dropSeat(seat);
  storedNames(draftsOf(seat)).forEach(discard);
  if (knownSeats(seat.session).length === 0) discard(`dice.${seat.session}`);
}

/** How the names of a seat's stored drafts start. */
export function draftsOf({ session, seat }: Place): string {
  return `draft.${session}.${seat}.`;
}

function allBut({ session, seat }: Place): KnownSeat[] {
  return known.value.filter((held) => held.session !== session || held.seat !== seat);
}
