import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Store } from './store/index.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

interface Counts {
  sessions: number;
  players: number;
  spectators: number;
}

/** What Prometheus can ask. No label names a session or a person. */
export class Metrics {
  readonly #registry = new Registry();

  readonly #commands = new Histogram({
    name: 'roundkeeper_command_seconds',
    help: 'Time from the arrival of a command to its answer.',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers: [this.#registry],
  });

  readonly #commits = new Histogram({
    name: 'roundkeeper_commit_seconds',
    help: 'Time that the database takes over one group commit.',
    buckets: SECONDS,
    registers: [this.#registry],
  });

  readonly #appends = new Counter({
    name: 'roundkeeper_appends_total',
    help: "Sessions' shares of commits: stored, conflict, gone or failed.",
    labelNames: ['outcome'],
    registers: [this.#registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  readonly onCommand = (outcome: string, seconds: number): void => {
    this.#commands.observe({ outcome }, seconds);
  };

  /** The same store, with its commits timed and counted. */
  watchStore(store: Store, capBytes: number): Store {
    this.#gauge('storage_cap_bytes', 'Size past which new sessions are refused.', () => capBytes);
    // The other figures matter most just when the database is away.
    this.#gauge('storage_bytes', 'Size of the database.', () => store.size().catch(() => NaN));

    return {
      ...store,
      append: async (appends) => {
        const done = this.#commits.startTimer();
        const outcomes = await store.append(appends);
        done();
        for (const outcome of outcomes) {
          this.#appends.inc({ outcome: typeof outcome === 'string' ? outcome : 'failed' });
        }
        return outcomes;
      },
    };
  }

  watchTables(counts: () => Counts): void {
    this.#gauge('sessions', 'Sessions in memory.', () => counts().sessions);
    this.#gauge('players', 'Connected players and GMs.', () => counts().players);
    this.#gauge('spectators', 'Connected spectators.', () => counts().spectators);
  }

  /** A server of its own, so that the public port gives nothing away. */
  server(): Server {
    return createServer(async (request, response) => {
      if (request.url !== '/metrics') return response.writeHead(404).end();

      const text = await this.#registry.metrics();
      return response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text);
    });
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name: `roundkeeper_${name}`,
      help,
      registers: [this.#registry],
      collect: async () => gauge.set(await read()),
    });
  }
}
