/* Safari erases storage after a week away. The server keeps each seat in a cookie too, which lasts. */
import type { RecoveredSeat } from '@roundkeeper/protocol';
import { load, save } from '../ui/stored.svelte.ts';
import { addSeats, dropSeat, forgetSeat, knownSeats, type KnownSeat } from './known-seats.ts';
import { server } from './server.ts';

type Key = Pick<KnownSeat, 'session' | 'token'>;

function clearCookie({ session, token }: Key): Promise<Response> {
  return server.fetch(`/api/recovery/${session}`, { method: 'DELETE', token });
}

/** If it fails, the next visit tries again. */
export function renewCookie({ session, token }: Key): void {
  const headers = { authorization: `Bearer ${token}` };
  // `keepalive` lets it finish even if the page is closed at once.
  fetch(`/api/recovery/${session}`, { method: 'PUT', headers, keepalive: true }).catch(() => {});
}

let recovering: Promise<void> | undefined;

/** Asks once: the note that it has asked is erased with the seats. */
export function recoverSeats(): Promise<void> {
  recovering ??= askForSeats().finally(() => (recovering = undefined));
  return recovering;
}

async function askForSeats(): Promise<void> {
  if (load('recovered')) return;
  addSeats(await server.json<RecoveredSeat[]>('/api/recovery'));
  save('recovered', true);
}

/** The cookie goes first: one that was left behind would bring the seat back. */
export async function forgetForGood(seat: KnownSeat): Promise<void> {
  await clearCookie(seat);
  forgetSeat(seat);
}

/** For a token that the server has turned away. Its cookie opens nothing, even if it stays. */
export function signOut({ session, token }: Key): void {
  const ended = knownSeats(session).find((held) => held.token === token);
  if (!ended) return;

  dropSeat(ended);
  clearCookie(ended).catch(() => {});
}
