import { drive, type Run } from './drive.ts';
import type { LoadedServer } from './loaded-server.ts';

const LONGEST_P99_MS = 100;

/** Shares of the ceiling. The steps widen, so that a search that goes badly still ends soon. */
const SHARES = [0.96, 0.9, 0.84, 0.77, 0.7, 0.62, 0.53, 0.43, 0.32, 0.2, 0.1];

/**
 * The highest rate that holds for so many seconds with a p99 under 100 ms. It is sought from above,
 * since a rate that is too high shows it early, and then only one hold runs to its end.
 */
export async function capacityOf(
  loaded: LoadedServer,
  saturated: Run,
  seconds: number,
): Promise<Run> {
  // What the core could carry if it never waited. Flat out, a server may idle through each flush.
  const ceiling = 1_000 / saturated.cpuMsPerAction;

  for (const share of SHARES) {
    const rate = ceiling * share;
    const run = await drive(loaded, { rate, seconds, hopelessMs: LONGEST_P99_MS });
    if (run.p99 < LONGEST_P99_MS) return { ...run, rate };
  }
  throw new Error(`At no rate does the server keep its p99 under ${LONGEST_P99_MS} ms`);
}
