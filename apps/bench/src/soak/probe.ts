/** Loaded into the server. It collects garbage before it answers, so that only what is held counts. */
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

/** Buffers and native objects are let go only after the collection that finds them dead. */
const SWEEPING_MS = 50;

async function usage(): Promise<string> {
  globalThis.gc?.();
  await sleep(SWEEPING_MS);
  globalThis.gc?.();
  return JSON.stringify(process.memoryUsage());
}

// The store's thread loads this too.
if (isMainThread) {
  const probe = createServer((_, response) => void usage().then((json) => response.end(json)));
  probe.listen(Number(process.env.PROBE_PORT), '127.0.0.1');
}
