import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startPostgres } from '../../../server/src/store/testing.ts';

export const SERVER_CORE = '0';
export const DRIVER_CORE = '1';

/** A running server, and its Postgres if it has one, pinned to the server's core. */
export interface Host {
  url: string;
  pid: number;
  /** Of the server and its database together. */
  cpuMs(): number;
  /** Resident memory of the server's process. */
  megabytes(): number;
  stop(): Promise<void>;
}

export interface Launch {
  script: string;
  env?: Record<string, string>;
  postgres?: boolean;
}

export async function launch({ script, env, postgres }: Launch): Promise<Host> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));

  // A child inherits its parent's core, and so do the children of Postgres.
  pinTo(SERVER_CORE);
  const database = postgres ? await startPostgres() : undefined;
  const server = spawn(process.execPath, [...serverFlags(), script], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      PATH: process.env.PATH,
      NODE_ENV: 'production',
      PORT: String(port),
      DATA_DIR: folder,
      ...(database && { DATABASE_URL: database.url }),
      ...env,
    },
  });
  pinTo(DRIVER_CORE);

  const ended = once(server, 'exit');
  await Promise.race([once(server.stdout, 'data'), ended]);
  const { pid } = server;
  if (pid === undefined || server.exitCode !== null) throw new Error(`${script} did not start`);
  server.stdout.resume();

  return {
    url: `http://127.0.0.1:${port}`,
    pid,
    cpuMs: () =>
      [pid, ...(database ? familyOf(postmasterOf(database.folder)) : [])].reduce(addCpu, 0),
    megabytes: () => Number(/VmRSS:\s*(\d+)/.exec(proc(pid, 'status'))?.[1]) / 1024,
    async stop() {
      server.kill('SIGKILL');
      await ended;
      await database?.remove();
      rmSync(folder, { recursive: true });
    },
  };
}

/** For profiling: `SERVER_FLAGS=--inspect npm run bench -- ...`. */
function serverFlags(): string[] {
  return process.env.SERVER_FLAGS?.split(' ') ?? [];
}

export function pinTo(core: string): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core, String(process.pid)]);
}

function postmasterOf(folder: string): number {
  return parseInt(readFileSync(join(folder, 'postmaster.pid'), 'utf8'));
}

function familyOf(pid: number): number[] {
  return [pid, ...proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number)];
}

function addCpu(sum: number, pid: number): number {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const nanoseconds = threads.map((thread) => parseInt(proc(pid, `task/${thread}/schedstat`)));
    return sum + nanoseconds.reduce((a, b) => a + b, 0) / 1e6;
  } catch {
    // Postgres starts and ends workers all the time.
    return sum;
  }
}

function proc(pid: number, file: string): string {
  return readFileSync(`/proc/${pid}/${file}`, 'utf8');
}
