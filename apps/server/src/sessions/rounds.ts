import type { Listener } from './listener.ts';

/** About half a millisecond of writes, which is the most that a crowd can hold a player up. */
const LISTENERS_PER_TURN = 64;

/**
 * Serves spectators a few at a time, between everything else that the server does. One whose turn
 * comes late gets all that has gathered in one write, so a large crowd falls no further behind.
 */
export class Rounds {
  readonly #due = new Set<Listener>();

  add(listener: Listener): void {
    if (this.#due.size === 0) setImmediate(() => this.#serve());
    this.#due.add(listener);
  }

  #serve(): void {
    let served = 0;
    for (const listener of this.#due) {
      if (served++ === LISTENERS_PER_TURN) return void setImmediate(() => this.#serve());
      listener.flush();
      this.#due.delete(listener);
    }
  }
}
