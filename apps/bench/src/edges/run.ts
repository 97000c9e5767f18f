import { Api, ApiError } from '@roundkeeper/client';
import { LIMITS, type NewSession, type Reason } from '@roundkeeper/protocol';
import { CAMPAIGN_LIMITS } from '@roundkeeper/rules/campaign';
import { ENCOUNTER_LIMITS } from '@roundkeeper/rules/encounter';
import { AYM_LIMITS } from '@roundkeeper/rules/games/aym';
import { LD50_LIMITS } from '@roundkeeper/rules/games/ld50';
import { OVERLORD_LIMITS } from '@roundkeeper/rules/games/overlord';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../../../server/src/cli/testing.ts';
import { freePort, type ScratchStorage } from '../../../server/src/store/testing.ts';
import { Server } from '../chaos/deployment.ts';
import { closeAllSockets } from '../load/sockets.ts';
import type { Command, Table } from './table.ts';

export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };
/** Within a seat's rate. */
const NEIGHBOUR_PAUSE_MS = 50;

export const MOST = {
  ...LIMITS,
  ...ENCOUNTER_LIMITS,
  ...CAMPAIGN_LIMITS,
  ...OVERLORD_LIMITS,
  ...AYM_LIMITS,
  ...LD50_LIMITS,
};
export type Limit = keyof typeof MOST;

/** The reason for refusing one past a limit, and how to take a table to a given size. */
export type Edge = [Reason, (table: Table, size: number) => Promise<unknown>];

/** One session, taken to some limits. */
export interface Case {
  session: NewSession;
  /** It gets a store of its own, with this cap. */
  capMb?: number;
  /** Comes first. */
  prepare?(table: Table, run: Run): Promise<unknown>;
  /** In order. */
  edges?: Partial<Record<Limit, Edge>>;
  /** Comes after the edges. */
  play?(table: Table, run: Run): Promise<unknown>;
  /** With a move, everything that is dear at this size is done last. */
  move?(character: string): Command;
}

export interface Reading {
  step: string;
  ms: number;
  /** The neighbour's longest wait. */
  waitMs: number;
  note: string;
}

/** A server with a small heap, and a neighbouring table at play on it. */
export class Run {
  readonly api: Api;
  #neighbour: ChildProcess | undefined;
  #neighbourFails: Promise<never> = new Promise(() => {});

  private constructor(
    private readonly server: Server,
    readonly storage: ScratchStorage,
    private readonly settings: Environment,
    private readonly report: (reading: Reading) => void,
  ) {
    this.api = new Api(server.url);
  }

  static async start(
    storage: ScratchStorage,
    settings: Environment,
    report: (reading: Reading) => void,
  ): Promise<Run> {
    const run = new Run(new Server(storage, await freePort()), storage, settings, report);
    await run.restart();

    const script = new URL('../features/neighbour.ts', import.meta.url);
    run.#neighbour = fork(script, [run.api.url, String(NEIGHBOUR_PAUSE_MS)]);
    run.#neighbourFails = once(run.#neighbour, 'exit').then(() => {
      throw new Error('The neighbour has stopped playing.');
    });
    await run.#longestWait();
    return run;
  }

  /** Kills the server and starts it again. The time that it is away is nobody's wait. */
  async restart(settings: Environment = {}): Promise<void> {
    await this.server.kill();
    await this.server.start({ ...SMALL_HEAP, ...this.settings, ...settings });
    if (this.#neighbour) await this.#longestWait();
  }

  /** For what would take many minutes to build up at the usual rates. */
  async withoutRates(step: string, work: () => Promise<unknown>): Promise<void> {
    await this.restart({ RATE_LIMITS: 'off' });
    await this.step(`${step} (no rates)`, work);
    await this.restart();
  }

  /** Text that the work gives is reported with it. */
  async step(step: string, work: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    const result = await work().catch((cause: unknown) => {
      const reason = cause instanceof ApiError ? ` (${cause.reason})` : '';
      throw new Error(`${step}: ${String(cause)}${reason}`);
    });
    const ms = performance.now() - began;
    const note = typeof result === 'string' ? result : '';
    this.report({ step, ms, waitMs: await this.#longestWait(), note });
  }

  /** After a clean stop, which empties the write-ahead log into the database. */
  async storedBytes(): Promise<number> {
    await this.server.stop();
    const { size } = await stat(join(this.storage.dataDir, 'roundkeeper.db'));
    await this.restart();
    return size;
  }

  /** Throws if the server has died. */
  async stop(): Promise<void> {
    closeAllSockets();
    this.#neighbourFails.catch(() => {});
    this.#neighbour?.kill();
    await this.server.kill();
  }

  async #longestWait(): Promise<number> {
    const neighbour = this.#neighbour;
    if (!neighbour?.connected) return this.#neighbourFails;

    neighbour.send('?');
    const answer = once(neighbour, 'message');
    const ms = await Promise.race([answer, this.#neighbourFails, this.server.ended]);
    if (!Array.isArray(ms)) throw new Error('The server has died.');
    return Math.max(...ms[0]);
  }
}

/** The reason for which a call is refused, or undefined if it is not. */
export async function reasonOf(call: Promise<unknown>): Promise<Reason | undefined> {
  try {
    await call;
  } catch (error) {
    if (error instanceof ApiError) return error.reason;
    throw error;
  }
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(2)} MB`;
}
