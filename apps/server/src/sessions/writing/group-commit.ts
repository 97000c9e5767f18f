import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Append, AppendOutcome, Store } from '../../store/index.ts';

/** However little a commit holds, it costs a flush and a page or two, and as much CPU as an action. */
const GATHER_MS = 2;

interface Waiting {
  append: Append;
  resolve(outcome: AppendOutcome): void;
}

/**
 * Group commit. Whatever all sessions decide in one turn of the event loop, or while the last
 * commit is under way, goes into one transaction. So groups grow with the load. On a disk so
 * fast that they would stay tiny, sessions that follow close on others wait a moment for more.
 */
export class GroupCommit {
  #waiting: Waiting[] = [];
  #running = false;
  #last = { began: -Infinity, session: '' };
  #gatherUntil = 0;
  #turn: Promise<void> | undefined;

  constructor(
    private readonly store: Pick<Store, 'append'>,
    private readonly wait: (milliseconds: number) => Promise<void> = sleep,
  ) {}

  /**
   * Resolves once the sockets have been read. Sessions that wait for it decide one straight after
   * another, with the rules' code still in the CPU's caches, and share the commit that follows.
   */
  turn(): Promise<void> {
    return (this.#turn ??= this.#gather().then(() => (this.#turn = undefined)));
  }

  /** A session must wait for one append before it makes the next. */
  append(append: Append): Promise<AppendOutcome> {
    return new Promise((resolve) => {
      this.#waiting.push({ append, resolve });
      if (!this.#running) void this.#run();
    });
  }

  #gather(): Promise<void> {
    const left = this.#gatherUntil - performance.now();
    return left > 0 ? this.wait(left) : nextTurn();
  }

  /** A table that plays alone never waits, however fast it plays. */
  #noteGroup(group: Waiting[]): void {
    const now = performance.now();
    const { began, session } = this.#last;
    const isCrowded =
      now - began < 4 * GATHER_MS && group.some(({ append }) => append.session !== session);
    if (isCrowded) this.#gatherUntil = now + GATHER_MS;
    this.#last = { began: now, session: group[0]?.append.session ?? '' };
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      // The other sessions of this turn are next in the queue of microtasks.
      await Promise.resolve();
      const group = this.#waiting;
      this.#waiting = [];
      this.#noteGroup(group);

      const outcomes = await this.store.append(group.map(({ append }) => append));
      outcomes.forEach((outcome, index) => group[index]?.resolve(outcome));
      if (this.#waiting.length > 0) await this.turn();
    }
    this.#running = false;
  }
}
