/* A request for a seat outlasts its page, since a GM may take a day to answer. */
import { discard, load, save } from '../ui/stored.svelte.ts';

interface SeatRequest {
  seat: string;
  token: string;
  /** The invite that it was made with, which leads back to the join page. */
  invite: string;
}

export function lastRequest(session: string): SeatRequest | undefined {
  return load(`request.${session}`);
}

export function rememberRequest(session: string, request: SeatRequest): void {
  save(`request.${session}`, request);
}

export function forgetRequest(session: string): void {
  discard(`request.${session}`);
}
