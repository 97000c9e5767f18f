import { pledge, type Pledge } from '@roundkeeper/rules/dice';
import * as z from 'zod';
import { Stored } from '../ui/stored.svelte.ts';

const notes = z.object({ pledges: z.array(pledge), salts: z.array(z.string()) });
type Notes = z.infer<typeof notes>;

const MOST_KEPT = 400;

/** What this browser saw of a session's dice as it happened, which the server cannot rewrite. */
export class Witness {
  static readonly #all = new Map<string, Witness>();

  static of(session: string): Witness {
    const witness = this.#all.get(session) ?? new Witness(session);
    this.#all.set(session, witness);
    return witness;
  }

  readonly #stored: Stored<Notes>;

  private constructor(session: string) {
    this.#stored = new Stored(`dice.${session}`, notes, { pledges: [], salts: [] });
  }

  get notes(): Notes {
    return this.#stored.value;
  }

  /** A second hash for the same seed is kept beside the first, and so fails the check. */
  saw(shown: Pledge[]): void {
    const { pledges, salts } = this.notes;
    const known = new Set(pledges.map((seen) => `${seen.index} ${seen.hash}`));
    const fresh = shown.filter(({ index, hash }) => !known.has(`${index} ${hash}`));
    if (fresh.length === 0) return;
    this.#stored.value = { pledges: [...pledges, ...fresh].slice(-MOST_KEPT), salts };
  }

  salted(salt: string): void {
    const { pledges, salts } = this.notes;
    this.#stored.value = { pledges, salts: [...salts, salt].slice(-MOST_KEPT) };
  }
}
