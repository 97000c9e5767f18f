import { LIMITS, type Problem, type ServerMessage } from '@roundkeeper/protocol';

/** Messages that travel together. Everybody who gets the same ones shares a parcel. */
export class Parcel {
  /** Its bytes for each kind of socket, once somebody has needed them. */
  plain: Buffer | undefined;
  socketIo: Buffer | undefined;

  /** @param messages The JSON of each `ServerMessage`. */
  constructor(readonly messages: string[]) {}

  static of(...messages: ServerMessage[]): Parcel {
    return new Parcel(messages.map((message) => JSON.stringify(message)));
  }
}

const KEPT_PLACE = new Parcel([]);

export interface Outlet {
  write(parcels: Parcel[]): void;
  /** The bytes that were written and that the other end has not taken yet. */
  unread(): number;
}

/** A socket of either kind, as a session sees it. */
export interface Line {
  outlet: Outlet;
  /** Closes it politely. */
  end(): void;
  /** Closes it at once, and throws away what is unread. */
  cut(): void;
}

/** Keeps one socket's parcels in order, even when one of them has to be read from the store. */
export class Listener {
  /** Emptied and never replaced: an old, dead list would keep its parcels from being collected. */
  readonly #queue: Parcel[] = [];
  /** How many places in the queue are kept for parcels that have not come. */
  #awaited = 0;
  /** A fresh view of a crowded table can be larger than all that a reader may fall behind by. */
  #largestWrite = 0;
  #gone = false;

  constructor(private readonly line: Line) {}

  post(parcel: Parcel): void {
    if (!this.#gone) this.#queue.push(parcel);
  }

  /** Holds everything back until this has come. If it is a problem, that ends the line. */
  async postLater(coming: Promise<Parcel | Problem>): Promise<void> {
    const place = this.#queue.push(KEPT_PLACE) - 1;
    this.#awaited += 1;

    const arrived = await coming;
    if (!(arrived instanceof Parcel)) return this.dismiss(arrived);
    this.#queue[place] = arrived;
    this.#awaited -= 1;
  }

  flush(): void {
    if (this.#awaited > 0 || this.#queue.length === 0) return;
    this.#write(this.#queue);
    this.#queue.length = 0;
  }

  send(parcel: Parcel): void {
    this.post(parcel);
    this.flush();
  }

  dismiss(reason: Problem): void {
    if (this.#gone) return;
    this.flush();
    this.#write([Parcel.of(['bye', reason])]);
    this.#gone = true;
    this.line.end();
  }

  #write(parcels: Parcel[]): void {
    if (this.#gone) return;
    const { outlet } = this.line;
    const unread = outlet.unread();

    if (unread - this.#largestWrite <= LIMITS.unreadBytes) {
      outlet.write(parcels);
      this.#largestWrite = Math.max(this.#largestWrite, outlet.unread() - unread);
    } else {
      // It has stopped reading. If it comes back, a fresh view costs less than all that it missed.
      this.#gone = true;
      this.line.cut();
    }
  }
}
