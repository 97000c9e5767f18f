import type { CompiledQuery, Kysely, RawBuilder, SelectQueryBuilder } from 'kysely';
import { StoreUnavailable, type Content } from './contract.ts';
import type { lastInLog, LogLine, Tables } from './tables/schema.ts';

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
  /** `reconnected` is called each time that it begins to listen, the first included. */
  open(receive: (payload: string) => void, reconnected: () => void): Promise<void>;
}

/** All that differs between SQLite and Postgres. A failure is a `StoreUnavailable`. */
export interface Engine {
  db: Kysely<Tables>;
  isSqlite: boolean;
  channel?: Channel;
  /** A table like `log` that holds every line of this session so far, those in a tail included. */
  lines(session: string): Promise<RawBuilder<Tables['log']>>;
  /** Gives columns of each session's last line, for a query on `sessions`. */
  lastLine(): Promise<typeof lastInLog>;
  /**
   * Commits the runs in one transaction, or throws `RowsRefused`. It skips each run whose session
   * is not open, or lacks its `restore` or its line `after`, and returns the sessions skipped. It
   * may also skip a run whose place or key is taken, rather than refuse all.
   */
  append(runs: Run[]): Promise<string[]>;
  /** Comes before a session's lines are changed or deleted. Those that it keeps are then in `log`. */
  clearTail(session: string, options: { keep: boolean }): Promise<void>;
  /** Says whether the session is arriving, and the run fitted. It may be flushed only later. */
  addToImport(run: Run): Promise<boolean>;
  /**
   * One transaction, which runs the rest only if the first query changed a row, and says whether it
   * did. It may be flushed only with a later write.
   */
  writeIf(first: CompiledQuery, rest: CompiledQuery[]): Promise<boolean>;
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
  close(): Promise<void>;
}

/** A database as it is, unmigrated, which is only read. */
export interface ReadOnlyEngine extends Pick<Engine, 'db' | 'isSqlite' | 'lines'> {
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
