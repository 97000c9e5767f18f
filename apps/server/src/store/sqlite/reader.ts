import { DatabaseSync } from '@photostructure/sqlite';
import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PAGE_BYTES, StoreUnavailable } from '../contract.ts';
import { primaryCode, SQLITE } from './codes.ts';

const LOCK_WAIT_MS = 2_000;
const CANNOT_SHARE = new Set<unknown>([SQLITE.readOnly, SQLITE.cannotOpen, SQLITE.ioError]);
const NO_LOCKS = process.platform === 'win32' ? 'win32-none' : 'unix-none';

/**
 * A connection that only reads, on the main thread. With a write-ahead log it waits for no writer,
 * and each query sees all that was committed before it.
 *
 * The driver cannot finalize statements, and a file stays open until they are collected. Detaching
 * does close one, so the file is attached to an empty database, under the schema name `file`.
 */
export class Reader {
  readonly #connection = new DatabaseSync(':memory:', { readOnly: true, timeout: LOCK_WAIT_MS });
  readonly #statements = new LRUCache({
    max: 100,
    memoMethod: (sql: string) => this.#connection.prepare(sql),
  });
  #attached = false;
  /** How the files stood when they were opened without locks. */
  #stamp: string | undefined;

  constructor(private readonly path: string) {}

  open(): void {
    reported(() => this.#attach('mode=ro'));
  }

  /** For a file that nothing will write to. It takes no lock, and makes nothing beside the file. */
  openUnchanging(): void {
    reported(() => this.#attachAlone());
  }

  /** Also opens a file that no server is using, in a folder that is read-only or full. */
  openAnywhere(): void {
    reported(() => {
      try {
        this.#attach('mode=ro');
      } catch (error) {
        if (!CANNOT_SHARE.has(primaryCode(error))) throw error;
        this.#attachAlone();
      }
    });
  }

  /** Gives queries a function of one text. */
  define(name: string, answer: (text: string) => number | null): void {
    this.#connection.function(name, answer);
  }

  all<Found>({ sql, parameters }: CompiledQuery): Found[] {
    return reported(() => this.#statements.memo(sql).all(...parameters));
  }

  page<Column extends string, Found extends Record<Column, string>>(
    { sql, parameters }: CompiledQuery<Found>,
    column: Column,
  ): Found[] {
    return reported(() => {
      const page: Found[] = [];
      let bytes = 0;
      for (const found of this.#statements.memo(sql).iterate(...parameters)) {
        page.push(found);
        bytes += Buffer.byteLength(found[column]);
        if (bytes > PAGE_BYTES) break;
      }
      return page;
    });
  }

  /** Without locks, nothing keeps a server that starts meanwhile from rewriting pages. */
  checkUnchanged(): void {
    if (this.#stamp === undefined || this.#stamp === stampOf(this.path)) return;
    throw new StoreUnavailable('it was written to while it was being read. Try again');
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    if (this.#attached) this.#connection.exec('detach file');
    this.#connection.close();
  }

  #attachAlone(): void {
    this.#stamp = stampOf(this.path);
    const logged = statSync(`${this.path}-wal`, { throwIfNoEntry: false })?.size;
    // In this mode the index of a write-ahead log is built in memory, and not in a file.
    this.#connection.exec('pragma locking_mode = exclusive');
    this.#attach(logged ? `mode=ro&vfs=${NO_LOCKS}` : 'immutable=1');
  }

  #attach(options: string): void {
    const uri = `${pathToFileURL(this.path).href}?${options}`;
    this.#connection.prepare('attach ? as file').run(uri);
    this.#attached = true;
  }
}

function stampOf(path: string): string {
  const files = [path, `${path}-wal`].map((name) => statSync(name, { throwIfNoEntry: false }));
  return files.map((file) => `${file?.size} ${file?.mtimeMs}`).join();
}

function reported<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new StoreUnavailable(error);
  }
}
