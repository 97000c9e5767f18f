import { closeSync, fstatSync, openSync } from 'node:fs';
import { StoreUnavailable } from '../contract.ts';
import { NoRoom } from '../engine.ts';
import type { Writer } from './writer.ts';

const PAGES_IN_A_STEP = 256;
const BYTES_IN_A_STEP = 2 ** 22;
/** Each waits a moment for other connections, which is enough unless one is in a long transaction. */
const ATTEMPTS = 5;
const RETRY_MS = 1_000;
/** A pass reads the whole file, and a table may be waiting for it. */
const MOST_WAIT_MS = 3_000;

/**
 * Closing any descriptor of a file drops all of this process's locks on it. So those that we open
 * stay open until the last store on that file has closed.
 */
const inUse = new Map<string, { stores: number; descriptor?: number }>();

async function onceFree(attempt: () => Promise<boolean>): Promise<void> {
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    if (await attempt()) return;
  }
  throw new StoreUnavailable('Another process is using the database, so erasing has to wait');
}

/**
 * Removes what `secure_delete` leaves of deleted rows: older versions of their pages in the file and
 * its write-ahead log, and copies in the gaps of other pages. Commits go on between its steps.
 */
export class Scrubber {
  readonly #use: { stores: number; descriptor?: number };
  /** The writer's count of erasures when the last scrub began. At first, a crash may have left some. */
  #scrubbed = -1;
  #running: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
  ) {
    this.#use = inUse.get(path) ?? { stores: 0 };
    this.#use.stores += 1;
    inUse.set(path, this.#use);
    void writer.ended.then(() => this.#leave());
  }

  /**
   * Covers all that was erased before the call. If another process is in the way, or the file is
   * very large, it resolves early and goes on by itself. It rejects only for lack of room.
   */
  scrub(): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, MOST_WAIT_MS);
      this.#catchUp()
        .catch((error) => {
          this.#retryLater();
          if (error instanceof NoRoom) throw error;
        })
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** Callers that wait together share a pass. */
  async #catchUp(): Promise<void> {
    const { erasures } = this.writer;
    while (this.#scrubbed < erasures) {
      await (this.#running ??= this.#pass().finally(() => (this.#running = undefined)));
    }
  }

  #retryLater(): void {
    clearTimeout(this.#retry);
    if (this.#ended) return;
    const retry = () => this.#catchUp().catch(() => this.#retryLater());
    this.#retry = setTimeout(retry, RETRY_MS).unref();
  }

  async #pass(): Promise<void> {
    const { writer } = this;
    const { erasures } = writer;
    while (await writer.call('shrink', PAGES_IN_A_STEP));
    await onceFree(() => writer.call('emptyLog', null));

    const { descriptor, size } = this.#file();
    for (let from = 0; from < size; from += BYTES_IN_A_STEP) {
      await onceFree(() => writer.call('clearGaps', { descriptor, from, bytes: BYTES_IN_A_STEP }));
    }
    this.#scrubbed = erasures;
  }

  #file(): { descriptor: number; size: number } {
    try {
      const descriptor = (this.#use.descriptor ??= openSync(this.path, 'r+'));
      return { descriptor, size: fstatSync(descriptor).size };
    } catch (error) {
      throw new StoreUnavailable(error);
    }
  }

  #leave(): void {
    this.#ended = true;
    clearTimeout(this.#retry);
    if (--this.#use.stores > 0) return;
    inUse.delete(this.path);
    if (this.#use.descriptor !== undefined) closeSync(this.#use.descriptor);
  }
}
