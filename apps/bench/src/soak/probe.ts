/** Loaded into the server. It collects garbage before it answers, so that only what is held counts. */
import { createServer } from 'node:http';

createServer((_, response) => {
  globalThis.gc?.();
  response.end(JSON.stringify(process.memoryUsage()));
}).listen(Number(process.env.PROBE_PORT), '127.0.0.1');
