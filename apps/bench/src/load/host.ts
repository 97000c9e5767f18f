import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, startPostgres } from '../../../server/src/store/testing.ts';
import { diskShim, type Disk } from './disk.ts';

const SERVER_CORE = '0';
const DRIVER_CORE = '1';

/** A running server, and its Postgres if it has one, pinned to the server's core. */
export interface Host {
  url: string;
  /** Its data folder. */
  folder: string;
  /** Of the server and its database together. */
  cpuMs(): number;
  /** Resident memory of the server's process. */
  megabytes(): number;
  /** Bytes that the server's process has sent to the disk. */
  bytesWritten(): number;
  /** It starts on the fast disk. */
  useDisk(disk: Disk): void;
  /** Sends a line to its input, and waits for one in return. */
  tell(line: string): Promise<unknown>;
  /** Kills it, and starts it again on the same port and data. */
  restart(): Promise<void>;
  /** Lets it close its store, and leaves its data until `stop`. */
  shutDown(): Promise<unknown>;
  /** Runs its script as a command, on its data, and gives what it printed. */
  command(...words: string[]): Promise<string>;
  stop(): Promise<void>;
}

export interface Launch {
  script: string;
  env?: Record<string, string>;
  postgres?: boolean;
  /** A data folder to start with a copy of. */
  data?: string;
}

export async function launch({ script, env, postgres, data }: Launch): Promise<Host> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));
  if (data) cpSync(data, folder, { recursive: true });
  const shim = diskShim();
  const database = postgres ? await onServerCore(() => startPostgres(shim.env)) : undefined;
  // Postgres is no child of ours, and would outlive a run that is cut off.
  const abandon = (): void => {
    if (database) process.kill(postmasterOf(database.folder), 'SIGQUIT');
  };
  process.on('exit', abandon);

  const start = (): Promise<Running> =>
    run(script, {
      PATH: process.env.PATH,
      NODE_ENV: 'production',
      PORT: String(port),
      DATA_DIR: folder,
      ...(database && { DATABASE_URL: database.url }),
      ...shim.env,
      ...env,
    });

  let server = await start();
  const processes = (): number[] => [server.pid, ...(database ? familyOf(database.folder) : [])];

  return {
    url: `http://127.0.0.1:${port}`,
    folder,
    cpuMs: () => processes().reduce(addCpu, 0),
    megabytes: () => Number(/VmRSS:\s*(\d+)/.exec(proc(server.pid, 'status'))?.[1]) / 1024,
    bytesWritten: () => server.bytesWritten(),
    useDisk: shim.use,
    tell: (line) => server.tell(line),
    async restart() {
      await server.kill();
      server = await start();
    },
    shutDown: () => server.shutDown(),
    async command(...words) {
      const env = { DATA_DIR: folder };
      return (await promisify(execFile)(process.execPath, [script, ...words], { env })).stdout;
    },
    async stop() {
      await server.kill();
      process.off('exit', abandon);
      await database?.remove();
      shim.remove();
      rmSync(folder, { recursive: true });
    },
  };
}

interface Running extends Pick<Host, 'tell' | 'bytesWritten' | 'shutDown'> {
  pid: number;
  kill(): Promise<unknown>;
}

/** A server is ready when it first prints something. */
async function run(script: string, env: NodeJS.ProcessEnv): Promise<Running> {
  const words = [...serverFlags(), script];
  const child = await onServerCore(async () =>
    spawn(process.execPath, words, { stdio: ['pipe', 'pipe', 'inherit'], env }),
  );
  const kill = (): boolean => child.kill('SIGKILL');
  const ended = once(child, 'exit').finally(() => process.off('exit', kill));
  process.on('exit', kill);

  await Promise.race([once(child.stdout, 'data'), ended]);
  if (child.pid === undefined || child.exitCode !== null)
    throw new Error(`${script} did not start`);
  child.stdout.resume();

  const { pid } = child;
  let writtenInAll: number | undefined;
  return {
    pid,
    bytesWritten: () => writtenInAll ?? bytesWrittenBy(pid),
    async shutDown() {
      const own = bytesWrittenBy(process.pid);
      child.kill('SIGTERM');
      await ended;
      // Linux adds all that a child wrote to its parent's count, as the child ends.
      writtenInAll = bytesWrittenBy(process.pid) - own;
    },
    tell(line) {
      child.stdin.write(`${line}\n`);
      return Promise.race([once(child.stdout, 'data'), ended]);
    },
    kill() {
      kill();
      return ended;
    },
  };
}

/** A child inherits its parent's core, and so do the children of Postgres. */
async function onServerCore<T>(start: () => Promise<T>): Promise<T> {
  pinTo(SERVER_CORE);
  try {
    return await start();
  } finally {
    pinTo(DRIVER_CORE);
  }
}

/** For profiling: `SERVER_FLAGS=--inspect npm run bench -- ...`. */
function serverFlags(): string[] {
  return process.env.SERVER_FLAGS?.split(' ') ?? [];
}

function pinTo(core: string): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core, String(process.pid)]);
}

function postmasterOf(cluster: string): number {
  return parseInt(readFileSync(join(cluster, 'postmaster.pid'), 'utf8'));
}

function familyOf(cluster: string): number[] {
  const pid = postmasterOf(cluster);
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

function bytesWrittenBy(pid: number): number {
  return Number(/^write_bytes: (\d+)/m.exec(proc(pid, 'io'))?.[1]);
}

function proc(pid: number, file: string): string {
  return readFileSync(`/proc/${pid}/${file}`, 'utf8');
}
