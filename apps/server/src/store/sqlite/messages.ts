import type { StatementSyncInstance } from '@photostructure/sqlite';
import type { Content } from '../contract.ts';
import type { Run } from '../engine.ts';

export interface WriterData {
  path: string;
  replaceContent: string;
}

/** The driver does not type rows, and each query names its own. */
interface Answer {
  rows: ReturnType<StatementSyncInstance['all']>;
  changes: number;
}

interface Query {
  sql: string;
  parameters: readonly unknown[];
}

/** A run with an id in the tail for each line. Lists cross threads at half the cost of objects. */
export type PlacedRun = [
  session: string,
  restore: string,
  /** The id of the session's last line in the tail, or 0. */
  previous: number,
  lines: PlacedLine[],
  content?: Content[],
];

export type PlacedLine = [
  id: number,
  seq: number,
  key: string,
  format: number,
  at: number,
  seenBy: string,
  marked: number,
  body: string,
];

/** What a commit does to keep the tail short. */
export interface Chores {
  /** The lines to copy into the log. */
  moves: { session: string; ids: number[] }[];
  /** At most this much is deleted from the tail's front, and no line from `keepFrom` on. */
  trimBytes: number;
  keepFrom: number;
}

/** What the writer's thread can be asked to do: the argument and the result of each call. */
interface Signatures {
  open: [null, unknown];
  /** From now on, counts the rows of these tables that are deleted or replaced. */
  watch: [string[], unknown];
  query: [Query, Answer];
  /** Gives the sessions that it skipped. It does nothing if the tail's last id is not `last`. */
  append: [{ last: number; runs: PlacedRun[] } & Chores, string[] | 'behind'];
  /** As the engine's `addToImport` and `writeIf`. */
  addToImport: [Run, boolean];
  writeIf: [{ first: Query; rest: Query[] }, boolean];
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
