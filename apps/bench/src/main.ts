/**
 * Installs the peers and the Node that they need, once, and runs the benchmark on that Node. Every
 * server under test runs on it too.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PEERS } from './contenders/peer.ts';

const node = `${PEERS}node_modules/.bin/node`;
if (!existsSync(node)) {
  console.error('Installing the peers…');
  execFileSync('npm', ['ci', '--loglevel=error'], { cwd: PEERS, stdio: ['ignore', 2, 2] });
}

const script = fileURLToPath(new URL('run.ts', import.meta.url));
const words = ['--import', 'tsx', script, ...process.argv.slice(2)];
process.exitCode = spawnSync(node, words, { stdio: 'inherit' }).status ?? 1;
