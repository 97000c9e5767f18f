import { witnessed, type Pledge, type Witnessed } from '@roundkeeper/rules/dice';
import { Stored } from '../ui/stored.svelte.ts';

const MOST_KEPT = 400;
const MOST_RESTORES_KEPT = 10;

/** What this browser saw of a session's dice as it happened, which the server cannot rewrite. */
export class Witness {
  static readonly #all = new Map<string, Witness>();

  static of(session: string): Witness {
    const witness = this.#all.get(session) ?? new Witness(session);
    this.#all.set(session, witness);
    return witness;
  }

  readonly #stored: Stored<Witnessed>;

  private constructor(session: string) {
    this.#stored = new Stored(`dice.${session}`, witnessed, { pledges: [], salts: [] });
  }

  get notes(): Witnessed {
    return this.#stored.value;
  }

  /** A second hash for the same seed, with no restore between, is kept and so fails the check. */
  saw(shown: Pledge[], restore: string | undefined): void {
    if (restore !== this.notes.restore) {
      const { earlier = [], ...ended } = this.notes;
      const periods = [...earlier, ended].slice(-MOST_RESTORES_KEPT);
      this.#stored.value = { restore, pledges: [], salts: [], earlier: periods };
    }

    const { pledges } = this.notes;
    const known = new Set(pledges.map((seen) => `${seen.index} ${seen.hash}`));
    const fresh = shown.filter(({ index, hash }) => !known.has(`${index} ${hash}`));
    if (fresh.length === 0) return;
    this.#stored.value = { ...this.notes, pledges: [...pledges, ...fresh].slice(-MOST_KEPT) };
  }

  salted(salt: string): void {
    this.#stored.value = { ...this.notes, salts: [...this.notes.salts, salt].slice(-MOST_KEPT) };
  }
}
