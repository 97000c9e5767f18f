import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const STAND_IN = fileURLToPath(new URL('stand-in.js', import.meta.url));

export interface StandInRun {
  pid: number;
  /** Its proxy, which stands for the public address. `X-Visitor` says whom a call is from. */
  url: string;
  words: string[];
  variables: string[];
}

export interface StandIns {
  /** A PATH with nothing else on it, so that no test can start a real tunnel. */
  PATH: string;
  install(): Promise<void>;
  runs(): StandInRun[];
}

/** `plan` says what each run does in turn. After that, they serve. */
export async function standIns(...plan: string[]): Promise<StandIns> {
  const folder = await mkdtemp(join(tmpdir(), 'roundkeeper-tunnel-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await writeFile(join(folder, 'plan'), plan.join('\n'));
  await writeFile(join(folder, 'runs'), '');

  return {
    PATH: folder,
    async install() {
      for (const program of ['cloudflared', 'tailscale']) {
        // With no `exec`, it is a grandchild, as behind a package manager's wrapper.
        const script = `#!/bin/sh\n"${process.execPath}" "${STAND_IN}" "${folder}" ${program} "$@"\n`;
        await writeFile(join(folder, program), script, { mode: 0o755 });
      }
    },
    runs() {
      const lines = readFileSync(join(folder, 'runs'), 'utf8').split('\n');
      return lines.filter(Boolean).map((line) => JSON.parse(line));
    },
  };
}

export function isServing({ url }: StandInRun): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.on('error', () => resolve(false));
    socket.on('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}
