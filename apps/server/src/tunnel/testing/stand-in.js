// Stands in for cloudflared and tailscale: it prints what they print, and proxies on loopback.
// Each run takes the next line of the plan in its folder, and notes itself in the list of runs.
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';

const [folder, program, ...words] = process.argv.slice(2);
const linesOf = (name) => readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean);
const number = linesOf('runs').length + 1;
const act = linesOf('plan')[number - 1] ?? 'serve';
const target = new URL(words.at(-1));

const log = (level, text) => console.error(`2027-01-04T19:00:00Z ${level} ${text}`);

/** Cloudflare adds to what the caller claims, and Tailscale replaces it. */
function forwarded({ headers }) {
  const visitor = headers['x-visitor'] ?? '203.0.113.1';
  const claimed = program === 'cloudflared' ? headers['x-forwarded-for'] : undefined;
  const hops = claimed ? `${claimed},${visitor}` : visitor;
  return { ...headers, 'x-forwarded-for': hops, 'x-forwarded-proto': 'https' };
}

const proxy = createServer((incoming, reply) => {
  const options = { method: incoming.method, path: incoming.url, headers: forwarded(incoming) };
  const outgoing = request(target, options, (answer) =>
    answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(outgoing.on('error', () => reply.destroy()));
});

proxy.on('upgrade', (incoming, socket) => {
  const origin = connect(Number(target.port), target.hostname);
  const headers = Object.entries(forwarded(incoming)).map(([name, value]) => `${name}: ${value}`);
  origin.write([`GET ${incoming.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
  socket.on('error', () => origin.destroy()).pipe(origin);
  origin.on('error', () => socket.destroy()).pipe(socket);
});

const ACTS = {
  cloudflared: {
    serve() {
      log('ERR', 'Configuration file /dev/null was empty');
      log('INF', 'Subject to the terms (https://www.cloudflare.com/website-terms/)');
      log('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
      log('INF', `|  https://run-${number}.trycloudflare.com      |`);
      log('INF', 'Registered tunnel connection connIndex=0 protocol=quic');
    },
    refuse() {
      log('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
      console.error(
        'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
      );
      process.exit(1);
    },
    hang: () => log('INF', 'Requesting new quick Tunnel on trycloudflare.com...'),
    interrupt() {
      this.serve();
      log('INF', 'Retrying connection in up to 2s connIndex=0');
      log('INF', 'Registered tunnel connection connIndex=0 protocol=quic');
    },
    expire() {
      this.serve();
      log('ERR', 'Register tunnel error from server side error="Unauthorized: Tunnel not found"');
    },
  },
  tailscale: {
    serve() {
      console.log('Available on the internet:\n\nhttps://laptop.tail1234.ts.net/');
      console.log(`|-- proxy ${target.origin}\n\nPress Ctrl+C to exit.`);
    },
    refuse() {
      console.error('foreground already exists under this port');
      process.exit(1);
    },
    ask() {
      console.log('\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n');
      console.log('         https://login.tailscale.com/f/funnel?node=n1\n');
      process.on('SIGUSR2', () => this.serve());
    },
  },
};

// As cloudflared does for its grace period. Nor does a closed pipe end it.
process.on('SIGTERM', () => {});
for (const output of [process.stdout, process.stderr]) output.on('error', () => {});

proxy.listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const run = { pid: process.pid, url, words, variables: Object.keys(process.env) };
  appendFileSync(join(folder, 'runs'), `${JSON.stringify(run)}\n`);
  ACTS[program][act]();
});
