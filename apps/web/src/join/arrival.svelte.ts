import { ApiError, openEarly } from '@roundkeeper/client';
import type { SessionInfo } from '@roundkeeper/protocol';
import { knownSeats } from '../app/known-seats.ts';
import type { SessionLink } from '../app/links.ts';
import { recoverSeats, signOut } from '../app/recovery.ts';
import { server } from '../app/server.ts';
import { explain, NO_KEY, TURNED_DOWN, type Failure } from './failures.ts';
import { forgetRequest, lastRequest } from './requests.ts';

const ASK_AGAIN_MS = 1_500;

let newSeat: { token: string; info: SessionInfo } | undefined;

/** The server need not be asked what a token opens if it has only just given it out. */
export function noteNewSeat(token: string, invitedTo: SessionInfo): void {
  newSeat = { token, info: { ...invitedTo, access: 'seat' } };
}

/** Asks the server what a link opens, until it has a lasting answer. */
export class Arrival {
  /** The token or invite: from the link, or else from what this browser remembers. */
  key = $state('');
  info = $state.raw<SessionInfo>();
  failure = $state.raw<Failure>();
  /** Why there is no answer yet. */
  delay = $state<string>();

  readonly #link: SessionLink;
  #abandoned = false;

  constructor(link: SessionLink) {
    this.#link = link;
    this.key = link.key;
    this.info = newSeat?.token === link.key ? newSeat.info : undefined;
    newSeat = undefined;
    if (this.info) return;

    void this.#ask();
    // A key may be an invite, whose form waits for these. It asks again if this fails.
    if (link.key) recoverSeats().catch(() => {});
  }

  abandon(): void {
    this.#abandoned = true;
  }

  async #findKey(): Promise<string> {
    const { session, seat } = this.#link;
    const find = () => knownSeats(session).find((known) => seat === null || known.seat === seat);

    if (!find()) await recoverSeats();
    const token = find()?.token;
    if (token) openEarly(server.url, session);
    return token ?? '';
  }

  async #ask(): Promise<void> {
    if (this.#abandoned) return;
    const { session } = this.#link;

    try {
      this.key ||= await this.#findKey();
      if (!this.key) {
        this.failure = NO_KEY;
        return;
      }

      this.info = await server.session(session, this.key).info();
      if (this.info.access !== 'returning') {
        if (lastRequest(session)?.token === this.key) forgetRequest(session);
        return;
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'unauthorized') signOut({ session, token: this.key });
      if (error.code !== 'unavailable' && error.code !== 'rate_limited') {
        this.failure = this.info ? TURNED_DOWN : explain(error.problem);
        return;
      }
      this.delay = `${error.message} Trying again…`;
    }
    setTimeout(() => this.#ask(), ASK_AGAIN_MS);
  }
}
