import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Append, AppendOutcome, Store } from '../../store/index.ts';

interface Waiting {
  append: Append;
  resolve(outcome: AppendOutcome): void;
}

/**
 * Group commit. Whatever all sessions decide in one turn of the event loop, or while the last
 * commit is under way, goes into one transaction. So groups grow with the load, with no timer.
 */
export class GroupCommit {
  #waiting: Waiting[] = [];
  #running = false;
  #turn: Promise<void> | undefined;

  constructor(private readonly store: Store) {}

  /**
   * Resolves once the sockets have been read. Sessions that wait for it decide one straight after
   * another, with the rules' code still in the CPU's caches, and share the commit that follows.
   */
  turn(): Promise<void> {
    return (this.#turn ??= nextTurn().then(() => (this.#turn = undefined)));
  }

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
      // The other sessions of this turn are next in the queue of microtasks.
      await Promise.resolve();
      const group = this.#waiting;
      this.#waiting = [];

      const outcomes = await this.store.append(group.map(({ append }) => append));
      outcomes.forEach((outcome, index) => group[index]?.resolve(outcome));
      if (this.#waiting.length > 0) await this.turn();
    }
    this.#running = false;
  }
}
