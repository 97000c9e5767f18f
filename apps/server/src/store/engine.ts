import type { Kysely, SelectQueryBuilder } from 'kysely';
import { StoreUnavailable, type Content } from './contract.ts';
import type { LogLine, Status, Tables } from './tables/schema.ts';

/** One session's consecutive lines, which go in only if the log reaches as far as `after`. */
export interface Run {
  session: string;
  /** Empty for a session that was never restored. */
  restore: string;
  after: number;
  lines: LogLine[];
  /** No id is here twice. */
  content: Content[];
}

/** Messages between the processes that share a database. */
export interface Channel {
  send(payload: string): Promise<void>;
  /** `reconnected` is called after each time that messages may have been lost. */
  open(receive: (payload: string) => void, reconnected: () => void): Promise<void>;
}

/** All that differs between SQLite and Postgres. A failure is a `StoreUnavailable`. */
export interface Engine {
  db: Kysely<Tables>;
  isSqlite: boolean;
  channel?: Channel;
  /**
   * Commits the runs in one transaction, or throws `RowsRefused`. It skips each run whose session
   * lacks this status, its `restore` or its line `after`, and returns the sessions skipped.
   */
  insert(runs: Run[], status: Status): Promise<string[]>;
  /** The first of a query's rows, up to the one whose `column` takes them past `PAGE_BYTES`. */
  page<Column extends string, Found extends Record<Column, string>>(
    query: SelectQueryBuilder<Tables, keyof Tables, Found>,
    column: Column,
  ): Promise<Found[]>;
  /**
   * Runs deletions, even on a full disk, where it may run them twice. Then it clears the files of
   * all that has been deleted or replaced, as far as the database allows.
   */
  erase(deletions: () => Promise<void>): Promise<void>;
  size(): Promise<number>;
}

/** A database as it is, unmigrated, which is only read. */
export interface ReadOnlyEngine extends Pick<Engine, 'db' | 'isSqlite'> {
  /** The names of those that it has had. */
  migrations: string[];
  /** Throws if it is read without locks, and has been written to since it was opened. */
  checkUnchanged(): void;
}

/** The disk is full, or may be. A smaller write may still fit. */
export class NoRoom extends StoreUnavailable {}

/** The database is well, but would not take one of the rows, and so stored none. */
export class RowsRefused extends Error {
  readonly duplicate: boolean;

  constructor(cause: Error, duplicate: boolean) {
    super(cause.message, { cause });
    this.duplicate = duplicate;
  }
}
