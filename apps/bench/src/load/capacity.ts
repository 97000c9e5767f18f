import { drive, type Run } from './drive.ts';
import type { LoadedServer } from './loaded-server.ts';

const LONGEST_P99_MS = 100;
const STEP_SECONDS = 2.5;
const HALVINGS = 3;
const BACK_OFF = 0.92;

export interface Capacity extends Run {
  rate: number;
}

/**
 * The highest rate with a p99 under 100 ms. Short steps find it to within 9%. It then has to hold
 * for `holdSeconds`, through heartbeats, snapshots and checkpoints, and is lowered until it does.
 */
export async function capacityOf(loaded: LoadedServer, holdSeconds: number): Promise<Capacity> {
  const attempt = async (rate: number, seconds: number): Promise<Capacity | undefined> => {
    const run = await drive(loaded, { rate, seconds, hopelessMs: LONGEST_P99_MS });
    return run.p99 < LONGEST_P99_MS ? { ...run, rate } : undefined;
  };
  // One long pause spoils a short step, so a rate has failed only when it has failed twice.
  const holds = async (rate: number): Promise<boolean> =>
    ((await attempt(rate, STEP_SECONDS)) ?? (await attempt(rate, STEP_SECONDS))) !== undefined;

  let rate = 1_000;
  while (await holds(rate * 2)) rate *= 2;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const higher = rate * 2 ** (0.5 ** halving);
    if (await holds(higher)) rate = higher;
  }

  for (; rate > 10; rate *= BACK_OFF) {
    const held = await attempt(rate, holdSeconds);
    if (held) return held;
  }
  throw new Error('The server cannot keep up with ten actions a second');
}
