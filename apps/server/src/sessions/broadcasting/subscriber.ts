import { LIMITS, type Id, type Problem, type ServerMessage } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import type { Audience } from '@roundkeeper/rules/table';
import type { Bearer } from '../access/bearer.ts';

/** Messages that are encoded once and written together. Their readers share it. */
export class Frame {
  /** Its bytes for each kind of socket, once somebody has needed them. */
  plain: Buffer | undefined;
  socketIo: Buffer | undefined;

  /** @param messages The JSON of each `ServerMessage`. */
  constructor(readonly messages: string[]) {}

  static of(...messages: ServerMessage[]): Frame {
    return new Frame(messages.map((message) => JSON.stringify(message)));
  }
}

const PLACEHOLDER = new Frame([]);

/** A socket of either kind, as a session sees it. */
export interface Transport {
  write(frames: Frame[]): void;
  /** The bytes that were written and that the other end has not taken yet. */
  unread(): number;
  /** Closes it once all that was written has gone. */
  close(): void;
  /** Closes it at once, and throws away what is unread. */
  terminate(): void;
}

/** Tells a socket why it is being closed, and closes it. */
export function turnAway(transport: Transport, reason: Problem): void {
  transport.write([Frame.of(['bye', reason])]);
  transport.close();
}

/** A socket that follows a session. Its frames stay in order, even if one has yet to be built. */
export class Subscriber {
  /** Whose view it was last sent. A seat's audience changes when it is made a GM. */
  audience: Audience = 'public';

  /** Emptied and never replaced: an old, dead list would keep its frames from being collected. */
  readonly #queue: Frame[] = [];
  /** How many places in the queue are kept for frames that have not come. */
  #awaited = 0;
  /** A fresh view of a large table can be larger than all that a reader may fall behind by. */
  #largestWrite = 0;
  #gone = false;

  constructor(
    private readonly transport: Transport,
    readonly bearer: Bearer,
    /** Null for a spectator's socket, whoever opened it. */
    readonly seat: Id | null,
  ) {}

  get sight(): Sight {
    return this.audience === 'gm' ? 'gm' : 'public';
  }

  post(frame: Frame): void {
    if (!this.#gone) this.#queue.push(frame);
  }

  /** Holds everything back until this has come. If it is a problem, that closes the socket. */
  async postLater(coming: Promise<Frame | Problem>): Promise<void> {
    const place = this.#queue.push(PLACEHOLDER) - 1;
    this.#awaited += 1;

    const arrived = await coming;
    if (!(arrived instanceof Frame)) return this.dismiss(arrived);
    this.#queue[place] = arrived;
    this.#awaited -= 1;
  }

  flush(): void {
    if (this.#awaited > 0 || this.#queue.length === 0) return;
    this.#write(this.#queue);
    this.#queue.length = 0;
  }

  send(frame: Frame): void {
    this.post(frame);
    this.flush();
  }

  dismiss(reason: Problem): void {
    if (this.#gone) return;
    this.flush();
    this.#gone = true;
    turnAway(this.transport, reason);
  }

  #write(frames: Frame[]): void {
    if (this.#gone) return;
    const { transport } = this;
    const unread = transport.unread();

    if (unread - this.#largestWrite <= LIMITS.unreadBytes) {
      transport.write(frames);
      this.#largestWrite = Math.max(this.#largestWrite, transport.unread() - unread);
    } else {
      // It has stopped reading. If it comes back, a fresh view costs less than all that it missed.
      this.#gone = true;
      transport.terminate();
    }
  }
}
