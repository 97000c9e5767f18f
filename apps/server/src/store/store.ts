import type { Id } from '@roundkeeper/protocol';
import type { Row } from '@roundkeeper/rules/session';

export interface NewSession {
  id: string;
  game: string;
  /** Random, and never sent to anybody. */
  secret: string;
  /** Milliseconds since 1970. */
  created: number;
  /** A trial expires when nobody has played in it for a while. */
  trial: boolean;
}

export interface StoredSession extends NewSession {
  /** The `seq` of its last row. */
  head: number;
  /** The `at` of its last row. */
  played: number;
}

/** Consecutive rows, the first of which follows the last row that the writer knows to be stored. */
export interface Append {
  session: string;
  rows: Row[];
}

export type AppendOutcome =
  | 'stored'
  /** Nothing was stored, because a row with one of these places or keys is there already. */
  | 'conflict'
  /** Nothing was stored, because the session has been deleted. */
  | 'gone'
  /** The database failed, and holds either all of the rows or none. */
  | StoreUnavailable;

/** Whose rows to read: all of them, the public's, or those of one seat. */
export type Reader = 'gm' | 'public' | { seat: Id };

export interface Snapshot {
  /** The last row that it includes. */
  seq: number;
  state: string;
}

export interface Picture {
  id: string;
  /** Its media type. */
  type: string;
  bytes: Buffer;
}

/** A session that is being imported, and that nobody can see yet. */
export interface Arrival {
  /** Gives other tables a turn before it resolves, so pass a few hundred rows at a time. */
  addRows(rows: Row[]): Promise<void>;
  addSnapshot(snapshot: Snapshot): Promise<void>;
  addPicture(picture: Picture): Promise<void>;
}

/** What a process hears from the others. None of it is sure to arrive. */
export type Signal =
  | { type: 'appended'; session: string; head: number }
  /** Also heard by the process that deleted it. */
  | { type: 'deleted'; session: string }
  /** `from` names the process that announced it. */
  | { type: 'presence'; session: string; from: string; message: string }
  /** The line was down for a while, so check the heads. */
  | { type: 'missed' };

/** Every call but `append` rejects with `StoreUnavailable` when the database fails. */
export interface Store {
  /** Whether other servers may be using the same database. */
  readonly shared: boolean;

  /** Stores a session and its first rows, all or nothing. */
  createSession(session: NewSession, rows: Row[]): Promise<void>;
  /** The session appears once `fill` resolves. If it rejects, nothing is kept. */
  importSession(session: NewSession, fill: (arrival: Arrival) => Promise<void>): Promise<void>;
  session(id: string): Promise<StoredSession | undefined>;
  /** Every session, the last played first. */
  sessions(): Promise<StoredSession[]>;
  /** It is a trial no longer. */
  keepSession(id: string): Promise<void>;
  /** Deletes its rows, snapshots and pictures too. */
  deleteSession(id: string): Promise<void>;
  /** Deletes trials last played before `trialsBefore`, and what interrupted imports left. */
  sweep(trialsBefore: number): Promise<void>;

  /**
   * Commits many sessions' rows together, and answers for each in order. A session may appear only
   * once in a call. Never rejects.
   */
  append(appends: Append[]): Promise<AppendOutcome[]>;
  /** The heads of those among these sessions that exist. */
  heads(sessions: string[]): Promise<Map<string, number>>;
  /** Rows with a `seq` above `after`, oldest first. */
  rowsAfter(session: string, after: number, limit: number): Promise<Row[]>;
  /** Rows that `reader` may see with a `seq` below `before`, newest first. */
  rowsBefore(session: string, before: number, limit: number, reader: Reader): Promise<Row[]>;
  rowByKey(session: string, key: string): Promise<Row | undefined>;
  /** Rows with a mark and a `seq` above `after`, oldest first. */
  markedRows(session: string, after: number, limit: number): Promise<Row[]>;

  /** Replaces a snapshot at the same `seq`, and keeps all others. */
  saveSnapshot(session: string, snapshot: Snapshot): Promise<void>;
  /** The nearest undamaged one at or before `seq`, or the latest. */
  snapshot(session: string, seq?: number): Promise<Snapshot | undefined>;

  /** Does nothing if the session already has a picture with this id. */
  savePicture(session: string, picture: Picture): Promise<void>;
  picture(session: string, id: string): Promise<Picture | undefined>;
  /** The id and the size in bytes of each of a session's pictures. */
  pictures(session: string): Promise<{ id: string; size: number }[]>;
  deletePicture(session: string, id: string): Promise<void>;

  /** Returns a function that stops listening. Appends and deletions ring by themselves. */
  listen(listener: (signal: Signal) => void): () => void;
  /** Tells the other processes who is here, in at most 4,000 bytes. */
  announce(session: string, message: string): void;

  /** Bytes in use. */
  size(): Promise<number>;
  /** Resolves if the database answers, and takes writes as far as we know. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The database is full, out of reach or failing. Trying again later may work. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** A stored row cannot be read. Trying again will not help, and other sessions are unharmed. */
export class UnreadableRow extends Error {}
