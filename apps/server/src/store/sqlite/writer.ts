import { Worker } from 'node:worker_threads';
import { StoreUnavailable } from '../contract.ts';
import { NoRoom, RowsRefused } from '../engine.ts';
import { REPLACE_CONTENT } from '../tables/schema.ts';
import { SQLITE } from './codes.ts';
import type { Argument, Calls, Failure, Reply, Result, WriterData } from './messages.ts';

/** The build puts it beside the bundle, under the same name. */
const THREAD = new URL('./writer-thread.js', import.meta.url);

function toError(name: keyof Calls, { message, code = 0 }: Failure): Error {
  const cause = new Error(message);
  const primary = code & 0xff;
  if (name === 'append' && primary === SQLITE.constraint) {
    const duplicate = code === SQLITE.duplicatePrimaryKey || code === SQLITE.duplicateUnique;
    return new RowsRefused(cause, duplicate);
  }
  // A quota, or a disk too full for the shared memory's file, is reported as an I/O error.
  if (primary === SQLITE.full || primary === SQLITE.ioError) return new NoRoom(cause);
  return new StoreUnavailable(cause);
}

/** The main thread's end of the connection that writes. */
export class Writer {
  /** How many rows have been deleted or replaced so far. */
  erasures = 0;
  /** Resolves once the connection has let go of its files. */
  readonly ended: Promise<unknown>;
  readonly #thread: Worker;
  #queue: Promise<void> = Promise.resolve();
  #closing: Promise<void> | undefined;
  #closed = false;

  constructor(path: string) {
    const workerData: WriterData = { path, replaceContent: REPLACE_CONTENT };
    // It needs none of the loaders that the main thread may have been started with.
    this.#thread = new Worker(THREAD, { workerData, execArgv: [] });
    this.ended = new Promise((resolve) => this.#thread.once('exit', resolve));
  }

  /** Waits for earlier callers, and keeps later ones waiting until its result is called. */
  async acquire(): Promise<() => void> {
    const earlier = this.#queue;
    let release = (): void => {};
    this.#queue = new Promise((resolve) => (release = resolve));
    await earlier;
    return release;
  }

  /** For a caller that has acquired the writer. */
  async send<Name extends keyof Calls>(
    name: Name,
    argument: Argument<Name>,
  ): Promise<Result<Name>> {
    if (this.#closed) throw new StoreUnavailable('The store is closed');

    // The thread answers every failure. If it dies all the same, its error ends the process.
    const reply = await new Promise<Reply<Result<Name>>>((resolve) => {
      this.#thread.postMessage({ name, argument });
      this.#thread.once('message', resolve);
    });
    this.erasures = reply.erasures;
    if ('failure' in reply) throw toError(name, reply.failure);
    return reply.result;
  }

  async call<Name extends keyof Calls>(
    name: Name,
    argument: Argument<Name>,
  ): Promise<Result<Name>> {
    const release = await this.acquire();
    try {
      return await this.send(name, argument);
    } finally {
      release();
    }
  }

  /** The driver keeps a file open while any of its statements exists, so the thread has to end. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const release = await this.acquire();
    try {
      await this.send('close', null);
    } finally {
      this.#closed = true;
      release();
      await this.#thread.terminate();
    }
  }
}
