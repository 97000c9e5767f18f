import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const IS_WINDOWS = process.platform === 'win32';
const OUR_SECRETS = ['CREATE_KEY', 'DATABASE_URL', 'PGPASSWORD'];

/** Waits for its input to close, as the system sees to however we end, and kills the group. */
const WATCHDOG = 'read -r _; kill -s KILL -- "-$1"';

export interface Child {
  /** Resolves once it has ended and all its output is read. */
  ended: Promise<void>;
  kill(): void;
}

/**
 * Runs a program that cannot outlive this process, even if that is killed outright. On Windows Node
 * sees to that, with a job object. Elsewhere the program gets a process group and a watchdog.
 */
export async function runChild(
  program: string,
  words: string[],
  onLine: (line: string) => void,
): Promise<Child> {
  const variables = Object.entries(process.env).filter(([name]) => !OUR_SECRETS.includes(name));
  const child = spawn(program, words, {
    env: Object.fromEntries(variables),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const kill = () => void child.kill('SIGKILL');
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));

  if (!IS_WINDOWS && child.pid !== undefined) {
    const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'roundkeeper-watchdog', String(child.pid)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    // The program never runs unwatched, and whatever it started goes with it.
    watchdog.on('error', kill).on('exit', kill);
    child.on('exit', () => watchdog.stdin.destroy());
  }

  await once(child, 'spawn');
  // From here an error is only a signal that could not be sent.
  child.on('error', () => {});
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', onLine);
  return { ended, kill };
}
