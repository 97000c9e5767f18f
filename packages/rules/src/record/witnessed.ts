import type { SeedProof } from '@roundkeeper/protocol';
import type { Pledge, Witnessed } from '../dice/index.ts';
import type { Evidence } from './evidence.ts';

export interface Expected {
  /** The file has to agree with these. */
  pledges: Pledge[];
  salts: string[];
  /** How many fingerprints and salts were noted in play that a restore took away. */
  lost: { seeds: number; salts: number };
}

/** The seeds that restores retired, oldest first. */
export function retiredByRestores(evidence: Evidence, secret: boolean): SeedProof[] {
  return [...evidence.seeds.values()]
    .flatMap(({ proofs }) => proofs)
    .filter((proof) => proof.secret === secret && proof.restore !== undefined)
    .sort((a, b) => a.index - b.index);
}

/** Parts what a file has to hold from what was witnessed after a backup that has been restored. */
export function expectedFrom(notes: Witnessed, evidence: Evidence): Expected {
  const expected: Expected = { pledges: [], salts: [], lost: { seeds: 0, salts: 0 } };

  for (const { restore, pledges, salts } of [...(notes.earlier ?? []), notes]) {
    const open = lastSeedKept(evidence, false, restore);
    const secret = lastSeedKept(evidence, true, restore);

    for (const seen of pledges) {
      const isBound = seen.index <= (seen.secret ? secret : open) + 1;
      if (isBound || agrees(evidence, seen)) expected.pledges.push(seen);
      else if (!seen.secret) expected.lost.seeds += 1;
    }

    const kept = saltsUpTo(evidence, open);
    const lastKept = open === Infinity ? Infinity : salts.findLastIndex((salt) => kept.has(salt));
    salts.forEach((salt, at) => {
      if (at <= lastKept) expected.salts.push(salt);
      else if (!evidence.salts.has(salt)) expected.lost.salts += 1;
    });
  }
  return expected;
}

/** Infinity for a period that no restore has ended, and -Infinity for one that is gone whole. */
function lastSeedKept(evidence: Evidence, secret: boolean, restore: string | undefined): number {
  const retired = retiredByRestores(evidence, secret);
  if (retired.length === 0) return Infinity;

  const begun = retired.findIndex((proof) => proof.restore === restore);
  if (restore !== undefined && begun === -1) return -Infinity;
  return retired[begun + 1]?.index ?? Infinity;
}

function agrees(evidence: Evidence, { secret, index, hash }: Pledge): boolean {
  return evidence.find(secret, index)?.proofs.some((proof) => proof.hash === hash) ?? false;
}

function saltsUpTo(evidence: Evidence, last: number): Set<string> {
  const proofs = [...evidence.seeds.values()].flatMap((seed) =>
    !seed.secret && seed.index <= last ? seed.proofs : [],
  );
  return new Set(proofs.flatMap(({ salts }) => salts.map(({ salt }) => salt)));
}
