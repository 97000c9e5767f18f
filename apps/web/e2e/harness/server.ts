import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Api } from '@roundkeeper/client';
import { MADE_UP_HOST } from './chromium.ts';

const COMMAND = join(import.meta.dirname, '../../../../dist/server/roundkeeper.js');

/** The built server as a child process, on a data folder of its own. */
export class Server {
  readonly #dataDir: string;
  #process: ChildProcess | undefined;
  #port = 0;

  private constructor(dataDir: string) {
    this.#dataDir = dataDir;
  }

  static async launch(settings?: Record<string, string>) {
    const server = new Server(await mkdtemp(join(tmpdir(), 'roundkeeper-e2e-')));
    await server.start(settings);
    return server;
  }

  /** As a phone on the network would see it: plain HTTP, and not a secure origin. */
  get url() {
    return `http://${MADE_UP_HOST}:${this.#port}`;
  }

  /** As its own machine sees it, which a browser takes for a secure origin. */
  get loopbackUrl() {
    return `http://127.0.0.1:${this.#port}`;
  }

  get api() {
    return new Api(this.loopbackUrl);
  }

  /** The link for a token or an invite. */
  link(session: string, key: string) {
    return `${this.url}/s/${session}#${key}`;
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(settings: Record<string, string> = {}) {
    const env = {
      HOST: '127.0.0.1',
      PORT: String(this.#port),
      DATA_DIR: this.#dataDir,
      RATE_LIMITS: 'off',
      ...settings,
    };
    const child = spawn(process.execPath, [COMMAND], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;

    for await (const line of createInterface(child.stdout)) {
      const port = /http:\/\/[\w.-]+:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.#port ||= Number(port);
      child.stdout.resume();
      return;
    }
    throw new Error('The server ended before it printed its address.');
  }

  /** As kill -9 does. */
  async kill() {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async restart(settings?: Record<string, string>) {
    await this.kill();
    await this.start(settings);
  }

  async dispose() {
    await this.kill();
    await rm(this.#dataDir, { recursive: true, force: true });
  }
}
