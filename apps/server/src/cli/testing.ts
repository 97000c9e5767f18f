import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Storage } from '../store/index.ts';

/** The command as `npm run build` leaves it. */
export const BUILT = [
  process.execPath,
  fileURLToPath(new URL('../../../../dist/server/roundkeeper.js', import.meta.url)),
];

export type Environment = Record<string, string | number | undefined>;

export interface Launched {
  /** On 127.0.0.1. */
  url: string;
  port: number;
  pid: number;
  /** All that it has printed. */
  output(): string;
  signal(signal: NodeJS.Signals): void;
  /** Sends SIGTERM, and resolves with the exit code. */
  stop(): Promise<number | null>;
  /** Sends SIGKILL. */
  kill(): Promise<void>;
  ended: Promise<number | null>;
}

export function environmentOf({ dataDir, databaseUrl }: Storage): Environment {
  return { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

interface Started {
  child: ChildProcessWithoutNullStreams;
  output(): string;
  ended: Promise<number | null>;
}

/** The developer's own settings are not handed down, lest a test reach their real database. */
function start([program = '', ...words]: string[], settings: Environment): Started {
  const { PATH, HOME, SystemRoot } = process.env;
  const given = Object.entries({ PATH, HOME, SystemRoot, PORT: 0, ...settings });
  const env = Object.fromEntries(given.map(([name, value]) => [name, value?.toString()]));
  const child = spawn(program, words, { env });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }

  const abandon = () => child.kill('SIGKILL');
  process.setMaxListeners(0).once('exit', abandon);
  const ended = once(child, 'close').then(() => {
    process.off('exit', abandon);
    return child.exitCode;
  });
  return { child, output: () => output, ended };
}

/** Runs `roundkeeper` with these words to its end. */
export async function roundkeeper(
  words: string[],
  settings: Environment = {},
): Promise<{ code: number | null; output: string }> {
  const { ended, output } = start([...BUILT, ...words], settings);
  return { code: await ended, output: output() };
}

/** Starts a real server, and resolves once it listens. Settings are named as in the environment. */
export async function launch(settings: Environment, command = BUILT): Promise<Launched> {
  const { child, output, ended } = start(command, settings);

  const port = await new Promise<number>((resolve, reject) => {
    child.stdout.on('data', function look() {
      const address = /is running at http:\S+:(\d+)\s/.exec(output());
      if (!address) return;
      child.stdout.off('data', look);
      resolve(Number(address[1]));
    });
    ended.then(() => reject(new Error(`The server did not start:\n${output()}`)), reject);
  });

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    pid: Number(child.pid),
    output,
    ended,
    signal: (signal) => void child.kill(signal),
    stop() {
      child.kill('SIGTERM');
      return ended;
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
