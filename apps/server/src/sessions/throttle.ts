import { setImmediate as nextTurn } from 'node:timers/promises';

/** Lets a burst of callers through a few at a time, so that the tables at play get a turn in between. */
export class Throttle {
  #group = Promise.resolve();
  #places = 0;

  constructor(private readonly atOnce: number) {}

  pass(): Promise<void> {
    if (this.#places === 0) {
      this.#group = this.#group.then(() => nextTurn());
      this.#places = this.atOnce;
    }
    this.#places -= 1;
    return this.#group;
  }
}
