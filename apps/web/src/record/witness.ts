import type { Pledge, Witnessed, WitnessedPeriod } from '@roundkeeper/rules/dice';
import { isBoolean, isNumber, isString, listOf, objectOf, optional } from '../ui/shape.ts';
import { Stored } from '../ui/stored.svelte.ts';

const MOST_KEPT = 400;
const MOST_RESTORES_KEPT = 10;

const period = {
  restore: optional(isString),
  pledges: listOf(objectOf<Pledge>({ secret: isBoolean, index: isNumber, hash: isString })),
  salts: listOf(isString),
};
const isWitnessed = objectOf<Witnessed>({
  ...period,
  earlier: optional(listOf(objectOf<WitnessedPeriod>(period))),
});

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
    this.#stored = new Stored(`dice.${session}`, isWitnessed, { pledges: [], salts: [] });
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
