import type { Game, Sight } from '@roundkeeper/rules';
import type { Head } from '@roundkeeper/rules/session';
import { clocksOf } from '@roundkeeper/rules/table';

const SIGHTS = ['gm', 'public'] as const;

/**
 * The timers behind a session's waits. The waits are state and these are not, so a session that is
 * loaded starts each one again with its full time.
 */
export class Clocks {
  readonly #running = new Map<string, { ends: number; timer: NodeJS.Timeout }>();
  readonly #shown: Record<Sight, string[]> = { gm: [], public: [] };

  constructor(
    private readonly game: Game,
    private readonly lapse: (id: string) => Promise<void>,
  ) {}

  /** Starts and stops timers to match the session, and says whose set of clocks has changed. */
  review(head: Head, anybodyHere: boolean): Sight[] {
    const due = clocksOf(this.game, head.gm).filter(
      ({ kind }) => anybodyHere || kind === 'deadline',
    );

    for (const id of this.#running.keys()) {
      if (!due.some((clock) => clock.id === id)) this.#forget(id);
    }
    for (const { id, seconds } of due) {
      if (!this.#running.has(id)) this.#start(id, seconds * 1000);
    }

    return SIGHTS.filter((sight) => {
      const seen = sight === 'gm' || due.length === 0 ? due : clocksOf(this.game, head.public);
      const ids = seen.map(({ id }) => id).filter((id) => this.#running.has(id));
      const changed = ids.join() !== this.#shown[sight].join();
      this.#shown[sight] = ids;
      return changed;
    });
  }

  /** The milliseconds left on each clock that this sight may know of. */
  left(sight: Sight): Record<string, number> {
    const now = performance.now();
    const left = (id: string): number => Math.max(0, (this.#running.get(id)?.ends ?? now) - now);
    return Object.fromEntries(this.#shown[sight].map((id) => [id, left(id)]));
  }

  stop(): void {
    for (const id of this.#running.keys()) this.#forget(id);
  }

  #start(id: string, milliseconds: number): void {
    // If the lapse fails, the wait is still there at the next review, which starts it again.
    const timer = setTimeout(() => void this.lapse(id).then(() => this.#forget(id)), milliseconds);
    this.#running.set(id, { ends: performance.now() + milliseconds, timer });
  }

  #forget(id: string): void {
    clearTimeout(this.#running.get(id)?.timer);
    this.#running.delete(id);
  }
}
