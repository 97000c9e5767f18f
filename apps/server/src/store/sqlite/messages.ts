import type { StatementSyncInstance } from '@photostructure/sqlite';
import type { Run } from '../engine.ts';
import type { Status } from '../tables/schema.ts';

export interface WriterData {
  path: string;
  replaceContent: string;
}

/** The driver does not type rows, and each query names its own. */
interface Answer {
  rows: ReturnType<StatementSyncInstance['all']>;
  changes: number;
}

/** What the writer's thread can be asked to do: the argument and the result of each call. */
interface Signatures {
  open: [null, unknown];
  /** From now on, counts the rows of these tables that are deleted or replaced. */
  watch: [string[], unknown];
  query: [{ sql: string; parameters: readonly unknown[] }, Answer];
  insert: [{ runs: Run[]; status: Status }, string[]];
  /** Does nothing if SQLite has rolled back by itself. */
  rollBack: [null, unknown];
  /** Gives this many free pages back to the disk, and says whether it could. */
  shrink: [number, boolean];
  /** Empties the write-ahead log, and says whether it could: another process may be using it. */
  emptyLog: [null, boolean];
  /** Zeroes the unused parts of the pages in a range of the file, and says whether it could. */
  clearGaps: [{ descriptor: number; from: number; bytes: number }, boolean];
  close: [null, unknown];
}

export type Argument<Name extends keyof Signatures> = Signatures[Name][0];
export type Result<Name extends keyof Signatures> = Signatures[Name][1];
export type Calls = { [Name in keyof Signatures]: (argument: Argument<Name>) => Result<Name> };

export interface Request<Name extends keyof Calls> {
  name: Name;
  argument: Argument<Name>;
}

export interface Failure {
  message: string;
  /** SQLite's extended result code. */
  code?: number;
}

export type Reply<Value = unknown> = { erasures: number } & (
  { result: Value } | { failure: Failure }
);
