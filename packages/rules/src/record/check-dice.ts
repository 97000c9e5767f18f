import { type Refusal } from '@roundkeeper/protocol';
import type { Hmac, Pledge, Witnessed } from '../dice/index.ts';
import { Evidence } from './evidence.ts';
import { verifyRolls } from './verify-rolls.ts';
import { BadExport, type ExportHeader } from './export-file.ts';
import { readExport, type Bytes, type Pause } from './read-export.ts';
import { retiredByRestores, expectedFrom, type Expected } from './witnessed.ts';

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
  /** How often the session was restored from a backup. */
  restores: number;
  lost: Expected['lost'];
}

export interface CheckedSeed extends Pledge {
  seed: string;
  rolls: number;
  salts: number;
  /** Its hash is among those that were witnessed. */
  witnessed: boolean;
}

/** Checks every roll in an export whose seed is revealed there. */
export async function checkDice(file: Bytes, options: CheckOptions): Promise<DiceReport | Refusal> {
  const { hmac, pause = async () => {}, witnessed = { pledges: [], salts: [] } } = options;
  const evidence = new Evidence();
  let header: ExportHeader;

  try {
    const opened = await readExport(file, pause);
    header = opened.header;
    for await (const batch of opened.parts) batch.forEach((part) => evidence.take(part));
  } catch (error) {
    if (error instanceof BadExport) return error.refusal;
    throw error;
  }

  const { pledges, salts, lost } = expectedFrom(witnessed, evidence);
  for (const pledge of pledges) evidence.pledged(pledge);
  const complete = header.scope === 'full' ? 'all' : 'open';
  const { checked, failures } = await verifyRolls(evidence, { hmac, pause, complete });

  if (header.scope === 'full' && evidence.rows !== header.rev) {
    failures.push(`The log should have ${header.rev} rows, and it has ${evidence.rows}.`);
  }
  for (const salt of salts.filter((sent) => !evidence.salts.has(sent))) {
    failures.push(`The salt ${salt}, which the server accepted from you, is in no seed.`);
  }
  return { checked, failures, lost, ...survey(evidence, pledges) };
}

function survey(
  evidence: Evidence,
  pledges: Pledge[],
): Omit<DiceReport, 'checked' | 'failures' | 'lost'> {
  const all = [...evidence.seeds.values()];
  const unrevealed = all.filter(({ proofs }) => proofs.length === 0);
  const seen = new Set(pledges.map(({ hash }) => hash));

  return {
    unchecked: unrevealed.reduce((sum, { rolls }) => sum + rolls.size, evidence.unnumbered),
    typed: evidence.typed,
    restores: retiredByRestores(evidence, false).length,
    seeds: all
      .flatMap(({ proofs }) => proofs)
      .map((proof) => ({ ...proof, salts: proof.salts.length, witnessed: seen.has(proof.hash) })),
  };
}
