import type { DiscordState, Id } from '@roundkeeper/protocol';
import type { Row } from '@roundkeeper/rules/session';
import type { Call } from '@roundkeeper/rules/table';

export interface NewSession {
  id: string;
  game: string;
  /** Random, and never sent to anybody. */
  secret: string;
  /** Milliseconds since 1970. */
  created: number;
  /** A trial expires when nobody has played in it for a while. */
  trial: boolean;
  /** Random, and new each time that the session is copied into a store from another. */
  restore?: string | undefined;
}

export interface StoredSession extends NewSession {
  /** The `seq` of its last row. */
  head: number;
  /** The `at` of its last row. */
  played: number;
}

/** The store keeps these as it is given them, and knows nothing of what a format means. */
export type StoredRow = Row & { format: number; refBytes?: number };

/**
 * Something that rows refer to, kept once. Writing an id again replaces the entry if `seq` is
 * higher and `value` differs, and otherwise changes nothing.
 */
export interface Content {
  /** ASCII, of at most 64 characters. */
  id: string;
  /** The row that first stored this value. */
  seq: number;
  /** JSON text. */
  value: string;
}

export interface LastRow extends Pick<NewSession, 'id' | 'game'> {
  /** Undefined if it is damaged. */
  row: Pick<StoredRow, 'format' | 'events'> | undefined;
}

/** A page ends with the row that takes it past this. Only an empty one is the last. */
export const PAGE_BYTES = 1_000_000;

/** Consecutive rows, the first of which follows the last row that the writer knows to be stored. */
export interface Append {
  session: string;
  /** That of the session as it was loaded. With any other, the rows are a conflict. */
  restore?: string | undefined;
  rows: StoredRow[];
  /** Stored with the rows, or not at all. */
  content?: Content[];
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

/** By session. */
export type Restores = ReadonlyMap<string, NewSession['restore']>;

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

/** A VAPID key pair, in base64url. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** One browser that is called for one seat. */
export interface Subscription {
  id: string;
  seat: Id;
  /** The seat's, when the browser subscribed. */
  tokenHash: string;
  endpoint: string;
  keys: { p256dh: string; auth: string };
  /** A push service takes only the keys that it was made for, so they go with it to other stores. */
  signer: PushKeys;
  /** Milliseconds since 1970. */
  created: number;
}

/** A message in Discord: where its words came from, and not the words. */
export interface WebhookPost {
  id: string;
  /** The lines from one place up to another, and then the calls. The greeting has none. */
  play?: { from: Webhook['next']; to: Webhook['next']; calls: Omit<Call, 'id' | 'seats'>[] };
  digest: string;
  /** Words were taken out, and nobody has yet looked whether it holds them. */
  inDoubt?: boolean;
}

/** A table's Discord webhook, and how far its posts have come. */
export interface Webhook {
  address: string;
  /** The first row that has not been posted whole, and how many of its lines have. */
  next: { seq: number; line: number };
  /** The calls that were open at the last post. */
  called: string[];
  /** The latest, oldest first. */
  posts: WebhookPost[];
  /** No process posts before this, in milliseconds since 1970. */
  notBefore: number;
  state: DiscordState;
}

/** A webhook as it was read. Its version is random, and new with each write. */
export type StoredWebhook = Webhook & { version: string };

/** A session that is being imported, and that nobody can see yet. */
export interface SessionImport {
  /** One transaction, so pass a few hundred rows at a time. There may be content and no rows. */
  addRows(rows: StoredRow[], content?: Content[]): Promise<void>;
  addPicture(picture: Picture): Promise<void>;
}

/** What a process hears from the others. None of it is sure to arrive. */
export type Signal =
  | { type: 'appended'; session: string; head: number }
  /** Also heard by the process that deleted it. */
  | { type: 'deleted'; session: string }
  /** `from` names the process that announced it. */
  | { type: 'presence'; session: string; from: string; message: string }
  /** It has gained or lost a subscription or its webhook. */
  | { type: 'notices'; session: string }
  /** The connection was down for a while, so check the heads. */
  | { type: 'missed' };

/** Every call but `append` rejects with `StoreUnavailable` when the database fails. */
export interface Store {
  /** Whether other servers may be using the same database. */
  readonly shared: boolean;

  /** Stores a session and its first rows, all or nothing. */
  createSession(session: NewSession, rows: StoredRow[], content?: Content[]): Promise<void>;
  /** The session appears once `fill` resolves. If it rejects, nothing is kept. */
  importSession(session: NewSession, fill: (target: SessionImport) => Promise<void>): Promise<void>;
  session(id: string): Promise<StoredSession | undefined>;
  /** Every session, the last played first. */
  sessions(): Promise<StoredSession[]>;
  /** It is a trial no longer. */
  keepSession(id: string): Promise<void>;
  /** Erases its rows, content, snapshots, pictures and notices too, as `eraseContent` does. */
  deleteSession(id: string): Promise<void>;
  /** Deletes trials last played before `trialsBefore`, and what interrupted imports left. */
  sweep(trialsBefore: number): Promise<void>;

  /**
   * Commits many sessions' rows together, and answers for each in order. A session may appear only
   * once in a call. Never rejects.
   */
  append(appends: Append[]): Promise<AppendOutcome[]>;
  /**
   * The heads of those among these sessions that exist. Given the `restore` that each was loaded
   * with, one that has been restored since has the head 0.
   */
  heads(sessions: string[], restores?: Restores): Promise<Map<string, number>>;
  /** A page of the sessions with an id above `after`, in order, each with its last row. */
  lastRows(after: string): Promise<LastRow[]>;
  /** A page of the rows with a `seq` above `after`, oldest first. */
  rowsAfter(session: string, after: number, limit: number): Promise<StoredRow[]>;
  /** A page of the rows that `reader` may see with a `seq` below `before`, newest first. */
  rowsBefore(session: string, before: number, limit: number, reader: Reader): Promise<StoredRow[]>;
  rowByKey(session: string, key: string): Promise<StoredRow | undefined>;
  /** A page of the rows with a mark and a `seq` below `before`, newest first. */
  markedRows(session: string, before: number, limit: number): Promise<StoredRow[]>;
  /**
   * In one transaction, overwrites the format and body of each row whose stored edition is lower,
   * and gives it this one. An appended row has edition 0. Writes `content` only if it replaced a row.
   */
  replaceRows(
    session: string,
    edition: number,
    rows: StoredRow[],
    content: Content[],
  ): Promise<void>;

  /** The values of those among these ids that exist. */
  content(session: string, ids: string[]): Promise<Map<string, string>>;
  /** The ids with this prefix and a `seq` of at most `upToSeq`, in order. */
  contentIds(session: string, prefix: string, upToSeq: number): Promise<string[]>;
  /**
   * Once it resolves, SQLite's files hold no byte of these entries, nor of anything deleted or
   * replaced before. Only if another process is reading, or it takes seconds, does that finish later.
   * Postgres keeps dead rows until a vacuum, and its write-ahead log until reuse.
   * An entry that was written anew after `upToSeq` stays.
   */
  eraseContent(session: string, ids: string[], upToSeq?: number): Promise<void>;

  /**
   * Replaces a snapshot at the same `seq`, and keeps all others. It stores nothing, and gives false,
   * if the log's first row has an edition above `edition`.
   */
  saveSnapshot(
    session: string,
    snapshot: Snapshot,
    content?: Content[],
    edition?: number,
  ): Promise<boolean>;
  /** The nearest undamaged one at or before `seq`, or the latest. */
  snapshot(session: string, seq?: number): Promise<Snapshot | undefined>;

  /** Does nothing if the session already has a picture with this id. */
  savePicture(session: string, picture: Picture): Promise<void>;
  picture(session: string, id: string): Promise<Picture | undefined>;
  /** The id and the size in bytes of each of a session's pictures. */
  pictures(session: string): Promise<{ id: string; size: number }[]>;
  /** Erases it, as `eraseContent` does. */
  deletePicture(session: string, id: string): Promise<void>;

  /** Where a session's notices go. */
  noticeChannels(session: string): Promise<{ push: boolean; discord: boolean }>;
  subscriptions(session: string): Promise<Subscription[]>;
  /** Replaces one with the same id. */
  saveSubscription(session: string, subscription: Subscription): Promise<void>;
  deleteSubscriptions(session: string, ids: string[]): Promise<void>;
  webhook(session: string): Promise<StoredWebhook | undefined>;
  /** Replaces the session's webhook, if it has one. */
  saveWebhook(session: string, webhook: Webhook): Promise<void>;
  /** Gives the new version. If the stored version is not `version`, it changes and gives nothing. */
  updateWebhook(session: string, version: string, webhook: Webhook): Promise<string | undefined>;
  /** Erases it, as `eraseContent` does. */
  deleteWebhook(session: string): Promise<void>;
  /** Each seat's user id on Discord. */
  mentions(session: string): Promise<Map<Id, string>>;
  /** Null deletes it. */
  saveMention(session: string, seat: Id, user: string | null): Promise<void>;

  /** Returns a function that stops listening. Appends and deletions are signalled by themselves. */
  listen(listener: (signal: Signal) => void): () => void;
  /** Tells the other processes who is here, in at most 4,000 bytes. */
  announce(session: string, message: string): void;

  /**
   * A secret of the whole server, which no backup holds. The first process to ask makes it, and all
   * get the same.
   */
  secret(name: string, make: () => string): Promise<string>;
  forgetSecret(name: string): Promise<void>;

  /** Bytes in use. */
  size(): Promise<number>;
  /** Resolves if the database takes a write, or took one within the last second. */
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
