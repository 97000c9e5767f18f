import { Api } from '@roundkeeper/client';
import type { NewSession } from '@roundkeeper/protocol';
import { createApp, type App, type AppOptions } from '../app.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { openStore, type Store } from '../store/index.ts';
import { scratchStorage, type ScratchStorage } from '../store/testing.ts';
import { TestSession } from './session.ts';

export interface ServerSetup extends Omit<AppOptions, 'settings' | 'store' | 'logStream'> {
  /** Rates are not limited unless these say so. */
  settings?: Partial<Settings>;
  /** Stands between the server and its store, to make it fail or wait. */
  wrapStore?(store: Store): Store;
}

/** No test may reach the real push services or Discord. */
const OFFLINE = { transport: () => Promise.reject(new Error('Tests are offline')) };

/** A real server on a free port of loopback, with a scratch store of its own. */
export async function startServer(setup: ServerSetup = {}): Promise<TestServer> {
  return new TestServer(setup, await scratchStorage()).start();
}

export class TestServer {
  url = '';
  /** Every line that it has logged. */
  readonly logs: string[] = [];
  /** What `close` must close first. */
  readonly opened: { close(): unknown }[] = [];
  #running: { app: App; store: Store } | undefined;

  constructor(
    private readonly setup: ServerSetup,
    readonly storage: ScratchStorage,
  ) {}

  get api(): Api {
    return new Api(this.url);
  }

  get store(): Store {
    return this.#parts.store;
  }

  get app(): App {
    return this.#parts.app;
  }

  async create(session: NewSession): Promise<TestSession> {
    return new TestSession(this, await this.api.create(session));
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(): Promise<this> {
    const { settings: chosen, wrapStore = (store) => store, ...rest } = this.setup;
    const { dataDir, databaseUrl } = this.storage;
    const settings = { ...DEFAULT_SETTINGS, dataDir, databaseUrl, rateLimits: false, ...chosen };
    const options = { notices: OFFLINE, ...rest };
    const logStream = { write: (line: string) => void this.logs.push(line) };

    const store = await openStore(this.storage);
    const app = await createApp({ ...options, settings, logStream, store: wrapStore(store) });
    const port = this.url === '' ? 0 : Number(new URL(this.url).port);
    this.url = await app.fastify.listen({ host: '127.0.0.1', port });
    this.#running = { app, store };
    return this;
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.app.fastify.close();
    await running?.store.close();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** A second server on the same store, which is closed with this one. */
  async sibling(setup = this.setup): Promise<TestServer> {
    const sibling = new TestServer(setup, { ...this.storage, remove: async () => {} });
    this.opened.push(sibling);
    return sibling.start();
  }

  /** Closes its connections, stops it and removes its data. */
  async close(): Promise<void> {
    for (const each of this.opened.splice(0).reverse()) await each.close();
    await this.stop();
    await this.storage.remove();
  }

  get #parts(): { app: App; store: Store } {
    if (!this.#running) throw new Error('The server is stopped');
    return this.#running;
  }
}
