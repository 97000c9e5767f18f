import { closeSync, fstatSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '../contract.ts';
import type { Writer } from './writer.ts';

const PAGES_IN_A_STEP = 256;
const BYTES_IN_A_STEP = 2 ** 22;
const ATTEMPTS = 40;
const PAUSE_MS = 100;

/**
 * Closing any descriptor of a file drops all of this process's locks on it. So those that we open
 * stay open until the last store on that file has closed.
 */
const inUse = new Map<string, { stores: number; descriptor?: number }>();

async function onceFree(attempt: () => Promise<boolean>): Promise<void> {
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    if (await attempt()) return;
    await sleep(PAUSE_MS);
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

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
  ) {
    this.#use = inUse.get(path) ?? { stores: 0 };
    this.#use.stores += 1;
    inUse.set(path, this.#use);
    void writer.ended.then(() => this.#leave());
  }

  /** Covers all that was erased before the call. Callers that wait together share a pass. */
  async scrub(): Promise<void> {
    const { erasures } = this.writer;
    while (this.#scrubbed < erasures) {
      await (this.#running ??= this.#pass().finally(() => (this.#running = undefined)));
    }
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
    if (--this.#use.stores > 0) return;
    inUse.delete(this.path);
    if (this.#use.descriptor !== undefined) closeSync(this.#use.descriptor);
  }
}
