import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  checkInput,
  isFields,
  roll,
  seedProof,
  type Roll,
  type SeedProof,
} from '@roundkeeper/protocol';
import * as z from 'zod';
import { diceIn, pledgesOf, type Pledge } from '../dice/index.ts';
import { seedCommitment } from '../table/seeds.ts';
import { compiled } from './check-part.ts';
import type { Part } from './export-file.ts';
import { faultInTotal, freeRoll } from './free-roll.ts';

const MOST_FACES_NAMED = 12;
/** A check names no more than this many faults. */
export const MOST_FAILURES = 20;

const seedCommitments = z.object({ open: seedCommitment, secret: seedCommitment });
const liveSeed = z.object({ table: z.object({ seed: seedProof.pick({ index: true }) }) });

/** As much of a roll as it takes to check it, which for 20,000 dice is no more than for 20. */
export interface RollSummary {
  label: string;
  count: number;
  sides: number;
  /** The first few, as a failure names them. */
  faces: string;
  /** Of all the faces, if there are more than those. */
  hash: string;
}

/** All that a file says of one seed. */
export interface SeedEvidence {
  secret: boolean;
  index: number;
  /** A roll may be shown more than once, as when it is amended. Each version must hold. */
  rolls: Map<number, RollSummary[]>;
  proofs: SeedProof[];
  hashes: Set<string>;
}

/**
 * Gathers the rolls, seeds and hashes in an export. It finds a roll by its shape, wherever it is,
 * and so knows nothing of any game's events.
 */
export class Evidence {
  readonly seeds = new Map<number, SeedEvidence>();
  /** Free rolls whose totals do not follow from their dice. */
  readonly wrongTotals: string[] = [];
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
  private readonly schemas = { roll: compiled(roll), freeRoll: compiled(freeRoll) };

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
    return this.seeds.get(keyOf(secret, index));
  }

  private seed(secret: boolean, index: number): SeedEvidence {
    const found = this.find(secret, index);
    if (found) return found;

    const seed: SeedEvidence = { secret, index, rolls: new Map(), proofs: [], hashes: new Set() };
    this.seeds.set(keyOf(secret, index), seed);
    return seed;
  }

  private search(value: unknown): void {
    if (Array.isArray(value)) {
      for (const item of value) this.search(item);
    } else if (isFields(value)) {
      if (value.faces !== undefined && value.sides !== undefined) return this.takeRoll(value);
      for (const key in value) this.takeField(value, key, value[key]);
    }
  }

  private takeField(whole: Record<string, unknown>, key: string, field: unknown): void {
    if (key === 'proof') this.takeProof(field, whole.successor);
    else if (key === 'seeds') this.takeCommitments(field);
    else if (key === 'salt' && typeof field === 'string') this.salts.add(field);
    else if (key === 'formula') this.takeFreeRoll(whole);
    else if (key === 'successor' && whole.proof === undefined) {
      note(this.malformed, 'The file lacks a seed that it retires.');
    }
    if (typeof field === 'object') this.search(field);
  }

  private takeFreeRoll(value: object): void {
    const free = checkInput(this.schemas.freeRoll, value).data;
    if (free) note(this.wrongTotals, faultInTotal(free));
  }

  private takeRoll(value: object): void {
    const found = checkInput(this.schemas.roll, value).data;
    if (!found) return this.takeMalformed('roll', value);

    const { seed, n, secret = false } = found;
    if (seed !== undefined && n !== undefined) {
      const { rolls } = this.seed(secret, seed);
      const versions = rolls.get(n);
      const summary = summaryOf(found);
      if (!versions) rolls.set(n, [summary]);
      else if (JSON.stringify(versions.at(-1)) !== JSON.stringify(summary)) versions.push(summary);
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
    note(this.malformed, `This is not a whole ${what}: ${JSON.stringify(value).slice(0, 160)}`);
  }
}

function keyOf(secret: boolean, index: number): number {
  return secret ? -1 - index : index;
}

export function summaryOf(shown: Roll): RollSummary {
  const { label, sides, faces, counts } = shown;
  const named = faces
    .slice(0, MOST_FACES_NAMED)
    .map((face, index) => (counts ? `${face} ×${counts[index]}` : face));
  const isCut = Math.max(faces.length, counts?.length ?? 0) > named.length;

  return {
    label,
    count: diceIn(shown),
    sides,
    faces: named.join(', ') + (isCut ? '…' : ''),
    hash: isCut ? bytesToHex(sha256(utf8ToBytes(`${faces} ${counts}`))) : '',
  };
}

function note(faults: string[], fault: string | undefined): void {
  if (fault && faults.length < MOST_FAILURES) faults.push(fault);
}
