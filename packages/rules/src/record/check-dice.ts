import { refuse, type Refusal } from '@roundkeeper/protocol';
import type { Hmac, Pledge } from '../dice/index.ts';
import { Evidence } from './evidence.ts';
import { BadExport } from './export-file.ts';
import { findings } from './findings.ts';
import { readExport, type Bytes, type Pause } from './read-export.ts';

/** What a browser noted down during play, and so need not take the file's word for. */
export interface Witnessed {
  pledges: Pledge[];
  /** The salts that it sent. */
  salts: string[];
}

export interface CheckOptions {
  hmac: Hmac;
  pause?: Pause;
  witnessed?: Witnessed;
}

export interface DiceReport {
  /** Rolls that their revealed seed gives. */
  checked: number;
  /** Rolls whose seed has not been revealed, or not to this audience. */
  unchecked: number;
  /** Results whose dice were typed in, which no seed can vouch for. */
  typed: number;
  /** Each names a roll or a seed. The check stops at twenty. */
  failures: string[];
  seeds: CheckedSeed[];
}

export interface CheckedSeed extends Pledge {
  seed: string;
  rolls: number;
  salts: number;
  /** Its hash is among those that were witnessed. */
  witnessed: boolean;
}

const MOST_FAILURES = 20;

/** Checks every roll in an export whose seed is revealed there. */
export async function checkDice(file: Bytes, options: CheckOptions): Promise<DiceReport | Refusal> {
  const { hmac, pause = async () => {}, witnessed = { pledges: [], salts: [] } } = options;
  const evidence = new Evidence();
  let full: boolean;

  try {
    const { header, parts } = await readExport(file, pause);
    full = header.scope === 'full';
    for await (const batch of parts) batch.forEach((part) => evidence.take(part));
  } catch (error) {
    if (error instanceof BadExport) return refuse(error.message, error.code);
    throw error;
  }

  for (const pledge of witnessed.pledges) evidence.pledged(pledge);
  const report = unprovedReport(evidence, witnessed);

  for (const { fault, proved = 0 } of findings(evidence, hmac, full)) {
    report.checked += proved;
    if (fault && report.failures.push(fault) >= MOST_FAILURES) break;
    await pause();
  }
  return report;
}

function unprovedReport(evidence: Evidence, { pledges, salts }: Witnessed): DiceReport {
  const all = [...evidence.seeds.values()];
  const unrevealed = all.filter(({ proofs }) => proofs.length === 0);
  const seen = new Set(pledges.map(({ hash }) => hash));

  return {
    checked: 0,
    unchecked: unrevealed.reduce((sum, { rolls }) => sum + rolls.size, evidence.unnumbered),
    typed: evidence.typed,
    failures: salts
      .filter((salt) => !evidence.salts.has(salt))
      .map((salt) => `The salt ${salt}, which the server accepted from you, is in no seed.`),
    seeds: all
      .flatMap(({ proofs }) => proofs)
      .map((proof) => ({ ...proof, salts: proof.salts.length, witnessed: seen.has(proof.hash) })),
  };
}
