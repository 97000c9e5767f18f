import type { Settings } from '../settings.ts';
import type { Store } from '../store/index.ts';
import type { Outbound } from './outbound.ts';

export interface Pace {
  /** The least time between two posts to a webhook, or two rounds of pushes to a seat. */
  gapMs: number;
  /** The wait after a first failure. It doubles with each that follows. */
  retryMs: number;
  timeoutMs: number;
  /** How long a server that is stopping waits for requests under way. */
  graceMs: number;
}

/** Discord takes about 30 posts a minute in a channel. Its headers have the last word. */
export const PACE: Pace = { gapMs: 2_500, retryMs: 5_000, timeoutMs: 15_000, graceMs: 2_000 };

/** No wait is longer, so that a session which has a notice to send stays in memory. */
export const LONGEST_WAIT_MS = 60_000;

/** What the notices of all sessions share. */
export interface NoticeServices {
  store: Store;
  settings: Settings;
  outbound: Outbound;
  pace: Pace;
}

export function backoffMs({ retryMs }: Pace, failures: number): number {
  return Math.min(retryMs * 2 ** (failures - 1), LONGEST_WAIT_MS);
}
