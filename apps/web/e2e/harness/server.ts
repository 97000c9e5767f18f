import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Api } from '@roundkeeper/client';
import { launch, roundkeeper } from '../../../server/src/cli/testing.ts';
import { MADE_UP_HOST } from './chromium.ts';
import { postingTo } from './push.ts';

/** The built server as a child process, on a data folder of its own. */
export class Server {
  readonly #dataDir: string;
  #running: Awaited<ReturnType<typeof launch>> | undefined;
  #port = 0;

  private constructor(dataDir: string) {
    this.#dataDir = dataDir;
  }

  static async create() {
    const server = new Server(await mkdtemp(join(tmpdir(), 'roundkeeper-e2e-')));
    await server.start();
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

  /** The link to the host's page, as the command prints it. */
  async hostLink() {
    const settings = { DATA_DIR: this.#dataDir, PUBLIC_URL: this.loopbackUrl };
    const { output } = await roundkeeper(['host'], settings);
    return String(/^http\S+/m.exec(output));
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(settings: Record<string, string> = {}) {
    const place = { PORT: String(this.#port), DATA_DIR: this.#dataDir };
    this.#running = await launch({ ...place, RATE_LIMITS: 'off', ...postingTo(), ...settings });
    this.#port = this.#running.port;
  }

  /** As kill -9 does. */
  async kill() {
    await this.#running?.kill();
    this.#running = undefined;
  }

  async restart(settings?: Record<string, string>) {
    await this.kill();
    await this.start(settings);
  }

  /** Takes a backup, and gives the way to start again from it. */
  async backUp() {
    const settings = { DATA_DIR: this.#dataDir };
    const file = join(this.#dataDir, 'backup.db');
    await roundkeeper(['backup', file], settings);

    return async () => {
      await this.kill();
      for (const end of ['', '-wal', '-shm']) {
        await rm(join(this.#dataDir, `roundkeeper.db${end}`), { force: true });
      }
      await roundkeeper(['restore', file], settings);
      await this.start();
    };
  }

  async dispose() {
    await this.kill();
    await rm(this.#dataDir, { recursive: true, force: true });
  }
}
