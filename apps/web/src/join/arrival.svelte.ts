import { ApiError } from '@roundkeeper/client';
import type { SessionInfo } from '@roundkeeper/protocol';
import { knownSeats } from '../app/known-seats.ts';
import type { SessionLink } from '../app/links.ts';
import { server } from '../app/server.ts';
import { explain, NO_KEY, TURNED_DOWN, type Failure } from './failures.ts';

const ASK_AGAIN_MS = 1_500;

/** Asks the server what a link opens, until it has a lasting answer. */
export class Arrival {
  /** The token or invite: from the link, or else from what this browser remembers. */
  readonly key: string;
  info = $state.raw<SessionInfo>();
  failure = $state.raw<Failure>();
  /** Why there is no answer yet. */
  delay = $state<string>();

  readonly #session: string;
  #abandoned = false;

  constructor({ session, key, seat }: SessionLink) {
    const held = knownSeats(session).find((known) => seat === null || known.seat === seat);
    this.#session = session;
    this.key = key || (held?.token ?? '');

    if (this.key) void this.#ask();
    else this.failure = NO_KEY;
  }

  abandon(): void {
    this.#abandoned = true;
  }

  async #ask(): Promise<void> {
    if (this.#abandoned) return;

    try {
      const info = await server.session(this.#session, this.key).info();
      this.info = info;
      if (info.access !== 'returning') return;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code !== 'unavailable' && error.code !== 'rate_limited') {
        this.failure = this.info ? TURNED_DOWN : explain(error.problem);
        return;
      }
      this.delay = `${error.message} Trying again…`;
    }
    setTimeout(() => this.#ask(), ASK_AGAIN_MS);
  }
}
