import type { Subscriber } from './subscriber.ts';

/** About half a millisecond of writes, which is the most that spectators can hold a player up. */
const WRITES_PER_TURN = 64;

/**
 * Serves spectators a few at a time, between everything else that the server does. One whose turn
 * comes late gets all that has gathered in one write, so that it falls no further behind.
 */
export class SpectatorFanout {
  readonly #due = new Set<Subscriber>();

  add(subscriber: Subscriber): void {
    if (this.#due.size === 0) setImmediate(() => this.#serve());
    this.#due.add(subscriber);
  }

  #serve(): void {
    let served = 0;
    for (const subscriber of this.#due) {
      if (served++ === WRITES_PER_TURN) return void setImmediate(() => this.#serve());
      subscriber.flush();
      this.#due.delete(subscriber);
    }
  }
}
