import { ApiError } from '@roundkeeper/client';
import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than any recovery, even on a busy machine. */
const TIMEOUT_MS = 120_000;

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(20);
  }
}

/** Repeats an HTTP call for as long as the server is away. */
export async function persist<T>(call: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await call();
    } catch (error) {
      // An answer that is cut off halfway is a TypeError.
      const away =
        error instanceof ApiError ? error.code === 'unavailable' : error instanceof TypeError;
      if (!away || Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
