import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';

const LOOK_EVERY_MS = 30;
const PATIENCE_MS = 300_000;

/** Playwright's own `waitFor` looks only twice a second, which would be counted as the page's time. */
export async function shown(locator: Locator): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (!(await locator.isVisible())) await sleep(LOOK_EVERY_MS, undefined, { signal });
}
