import {
  environmentOf,
  launch,
  type Environment,
  type Launched,
} from '../../../server/src/cli/testing.ts';
import {
  freePort,
  scratchStorage,
  startPostgres,
  type PostgresCluster,
  type ScratchStorage,
} from '../../../server/src/store/testing.ts';

export type StoreName = 'sqlite' | 'postgres';

/** A server that comes back on the same port. */
export class Server {
  readonly url: string;
  #process: Launched | undefined;

  constructor(
    private readonly storage: ScratchStorage,
    private readonly port: number,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  async start(settings: Environment = { RATE_LIMITS: 'off' }): Promise<void> {
    this.#process = await launch({ ...environmentOf(this.storage), PORT: this.port, ...settings });
  }

  /** Settles when the running process ends, for whatever cause. */
  get ended(): Promise<unknown> | undefined {
    return this.#process?.ended;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process?.signal(signal);
  }

  async stop(): Promise<void> {
    await this.#process?.stop();
    this.#process = undefined;
  }

  /** Throws if it had ended by itself. */
  async kill(): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    await process?.kill();
    if (process && (await process.ended) !== null) {
      throw new Error(`A server crashed:\n${process.output().slice(-4_000)}`);
    }
  }
}

export interface Deployment {
  servers: Server[];
  postgres: PostgresCluster | undefined;
  remove(): Promise<void>;
}

/** One server on SQLite, or three on Postgres with no proxy, so that they race for each table. */
export async function deploy(store: StoreName): Promise<Deployment> {
  const postgres = store === 'postgres' ? await startPostgres() : undefined;
  const storage = await scratchStorage(postgres?.url ?? '');
  const servers: Server[] = [];

  async function remove(): Promise<void> {
    await Promise.allSettled(servers.map((server) => server.kill()));
    try {
      await storage.remove();
    } finally {
      await postgres?.remove();
    }
  }

  try {
    while (servers.length < (postgres ? 3 : 1)) {
      const server = new Server(storage, await freePort());
      servers.push(server);
      await server.start();
    }
  } catch (error) {
    await remove();
    throw error;
  }
  return { servers, postgres, remove };
}
