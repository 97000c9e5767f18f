import { checkInput, roll, seedProof, type Roll, type SeedProof } from '@roundkeeper/protocol';
import * as z from 'zod';
import { pledgesOf, type Pledge } from '../dice/index.ts';
import { seedCommitment } from '../table/seeds.ts';
import type { Part } from './export-file.ts';

const freeRoll = z.object({ formula: z.string(), total: z.number(), rolls: z.array(roll) });
export type FreeRoll = z.infer<typeof freeRoll>;

const seedCommitments = z.object({ open: seedCommitment, secret: seedCommitment });
const liveSeed = z.object({ table: z.object({ seed: seedProof.pick({ index: true }) }) });

/** All that a file says of one seed. */
export interface SeedEvidence {
  secret: boolean;
  index: number;
  /** A roll may be shown more than once, as when it is amended. Each version must hold. */
  rolls: Map<number, Roll[]>;
  proofs: SeedProof[];
  hashes: Set<string>;
}

/**
 * Gathers the rolls, seeds and hashes in an export. It finds a roll by its shape, wherever it is,
 * and so knows nothing of any game's events.
 */
export class Evidence {
  readonly seeds = new Map<string, SeedEvidence>();
  readonly freeRolls: FreeRoll[] = [];
  readonly salts = new Set<string>();
  /** Things that look like a roll or a proof, and are not a whole one. */
  readonly malformed: string[] = [];
  /** Secret rolls whose seed and number this audience was not told. */
  unnumbered = 0;
  /** How many rows or entries have dice that were typed in. */
  typed = 0;
  rows = 0;
  /** The open seed that was in use when the file was made, if the file says. */
  live: number | undefined;
  private partIsTyped = false;

  take({ section, value }: Part): void {
    this.partIsTyped = false;
    this.search(value);
    if (section === 'log') this.rows += 1;
    if (section === 'view') this.live = checkInput(liveSeed, value).data?.table.seed.index;
    else if (this.partIsTyped) this.typed += 1;
  }

  pledged({ secret, index, hash }: Pledge): void {
    this.seed(secret, index).hashes.add(hash);
  }

  find(secret: boolean, index: number): SeedEvidence | undefined {
    return this.seeds.get(`${secret} ${index}`);
  }

  private seed(secret: boolean, index: number): SeedEvidence {
    const found = this.find(secret, index);
    if (found) return found;

    const seed: SeedEvidence = { secret, index, rolls: new Map(), proofs: [], hashes: new Set() };
    this.seeds.set(`${secret} ${index}`, seed);
    return seed;
  }

  private search(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    if ('faces' in value && 'sides' in value) return this.takeRoll(value);
    if ('proof' in value) this.takeProof(value.proof, 'successor' in value && value.successor);
    else if ('successor' in value) this.malformed.push('The file lacks a seed that it retires.');
    if ('seeds' in value) this.takeCommitments(value.seeds);
    if ('salt' in value && typeof value.salt === 'string') this.salts.add(value.salt);

    const free = 'formula' in value && checkInput(freeRoll, value).data;
    if (free) this.freeRolls.push(free);
    for (const inner of Object.values(value)) this.search(inner);
  }

  private takeRoll(value: object): void {
    const found = checkInput(roll, value).data;
    if (!found) return this.takeMalformed('roll', value);

    const { seed, n, secret = false } = found;
    if (seed !== undefined && n !== undefined) {
      const { rolls } = this.seed(secret, seed);
      const versions = rolls.get(n) ?? [];
      if (JSON.stringify(versions.at(-1) ?? null) !== JSON.stringify(found)) versions.push(found);
      rolls.set(n, versions);
    } else if (found.typed) this.partIsTyped = true;
    else if (secret) this.unnumbered += 1;
    else this.takeMalformed('roll', value);
  }

  private takeProof(value: unknown, successor: unknown): void {
    const proof = checkInput(seedProof, value).data;
    if (!proof) return this.takeMalformed('revealed seed', value);

    this.seed(proof.secret, proof.index).proofs.push(proof);
    this.takeCommitment(proof.secret, checkInput(seedCommitment, successor).data);
  }

  private takeCommitments(value: unknown): void {
    const both = checkInput(seedCommitments, value).data;
    this.takeCommitment(false, both?.open);
    this.takeCommitment(true, both?.secret);
  }

  private takeCommitment(
    secret: boolean,
    commitment: z.infer<typeof seedCommitment> | undefined,
  ): void {
    for (const one of commitment ? pledgesOf(secret, commitment) : []) this.pledged(one);
  }

  private takeMalformed(what: string, value: unknown): void {
    this.malformed.push(`This is not a whole ${what}: ${JSON.stringify(value).slice(0, 160)}`);
  }
}

export function nameOf({ secret, index }: Pick<SeedEvidence, 'secret' | 'index'>): string {
  return `${secret ? 'secret' : 'open'} seed ${index}`;
}
