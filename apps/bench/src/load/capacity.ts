import { drive, type Run } from './drive.ts';
import type { LoadedServer } from './loaded-server.ts';

const LONGEST_P99_MS = 100;

/** Each try is this share of the last. Once failures have taken as long as a hold, the steps widen. */
const STEP = { fine: 0.94, coarse: 0.85 };
const LEAST_RATE = 100;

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
  const hurryAt = performance.now() + seconds * 1_000;
  const step = (): number => (performance.now() < hurryAt ? STEP.fine : STEP.coarse);

  for (let rate = ceiling * STEP.fine; rate >= LEAST_RATE; rate *= step()) {
    const run = await drive(loaded, { rate, seconds, hopelessMs: LONGEST_P99_MS });
    if (run.p99 < LONGEST_P99_MS) return { ...run, rate };
  }
  throw new Error(`At no rate does the server keep its p99 under ${LONGEST_P99_MS} ms`);
}
