import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Append, AppendOutcome, Store } from '../store/index.ts';

interface Waiting {
  append: Append;
  resolve(outcome: AppendOutcome): void;
}

/**
 * Group commit. Whatever all sessions decide in one turn of the event loop, or while the last
 * commit is under way, goes into one transaction. So groups grow with the load, with no timer.
 */
export class Commits {
  #waiting: Waiting[] = [];
  #running = false;

  constructor(private readonly store: Store) {}

  /** A session must wait for one append before it makes the next. */
  append(append: Append): Promise<AppendOutcome> {
    return new Promise((resolve) => {
      this.#waiting.push({ append, resolve });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await nextTurn();
      const group = this.#waiting;
      this.#waiting = [];

      const outcomes = await this.store.append(group.map(({ append }) => append));
      outcomes.forEach((outcome, index) => group[index]?.resolve(outcome));
    }
    this.#running = false;
  }
}
