import { LIMITS, type Id, type Problem, type ServerMessage } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import type { Audience } from '@roundkeeper/rules/table';
import type { Bearer } from '../access/bearer.ts';
import type { Pieces } from './shared-json.ts';

/** Messages that are encoded once and written together. Their readers share it. */
export class Frame {
  /** Its bytes for each kind of socket, once somebody has needed them. */
  plain: Buffer[] | undefined;
  socketIo: Buffer[] | undefined;

  /** @param messages The JSON of each `ServerMessage`. */
  constructor(readonly messages: (string | Pieces)[]) {}

  static of(...messages: ServerMessage[]): Frame {
    return new Frame(messages.map((message) => JSON.stringify(message)));
  }
}

/** A socket of either kind, as a session sees it. */
export interface Transport {
  write(frames: Frame[]): void;
  /** The bytes that were written and that the other end has not taken yet. */
  unread(): number;
  /** Set while it holds its own copy of something large, and resolves once that has left. */
  copying?: Promise<void> | undefined;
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
  /** Its page says that somebody is looking at it. */
  isLooking = false;

  /** Emptied and never replaced: an old, dead list would keep its frames from being collected. */
  readonly #queue: Frame[] = [];
  /** A fresh view of a large table can be larger than all that a reader may fall behind by. */
  #largestWrite = 0;
  #gone = false;

  constructor(
    private readonly transport: Transport,
    readonly bearer: Bearer,
    /** Null for a spectator's socket, whoever opened it. */
    readonly seat: Id | null,
    /** Whether it asked for views that hold only the versions of documents. */
    readonly documentsOnDemand: boolean,
  ) {}

  get isGone(): boolean {
    return this.#gone;
  }

  get copying(): Promise<void> | undefined {
    return this.transport.copying;
  }

  get sight(): Sight {
    return this.audience === 'gm' ? 'gm' : 'public';
  }

  post(frame: Frame): void {
    if (!this.#gone) this.#queue.push(frame);
  }

  /** Holds back what is posted after it until it has come. A problem closes the socket. */
  async postLater(coming: Promise<Frame | Problem>): Promise<void> {
    const placeholder = new Frame([]);
    this.#queue.push(placeholder);

    const arrived = await coming;
    if (arrived instanceof Frame) this.#queue[this.#queue.indexOf(placeholder)] = arrived;
    else this.dismiss(arrived);
  }

  flush(): void {
    const awaited = this.#queue.findIndex(({ messages }) => messages.length === 0);
    if (awaited === 0 || this.#queue.length === 0) return;
    this.#write(this.#queue.splice(0, awaited < 0 ? Infinity : awaited));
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
