import type { Id, Refusal } from '@roundkeeper/protocol';
import type { Hmac } from '../dice/index.ts';
import type { Row, Session } from '../table/log.ts';

/** A command on its way in, with the receipt that it will be stored under. */
export interface Request {
  key: string;
  fingerprint: string;
  /** Null when the server itself acts: for a clock, a join, an import or the CLI. */
  seat: Id | null;
  /** As it came, unchecked. */
  command: { type: string };
  /** The server built this command, so it may be one that the wire cannot send. */
  internal?: boolean;
}

/** What the rules need from the world outside them. */
export interface World {
  now: number;
  online: ReadonlySet<Id>;
  hmac: Hmac;
  /** The seed with this number, as 64 hex digits. Each restore has a series of its own. */
  seed(secret: boolean, index: number, restore?: Id): string;
  /** Answers to `Recall`s. A row, by key or `numbered`, is null if the log has no such row. */
  recalled?: { row?: Row | null; numbered?: Row | null; sessions?: Record<number, Session> };
}

/**
 * The command needs something from the log: the row with this key or number, or the session as it
 * stood after this row. Fetch it, add it to `world.recalled`, and execute the command again.
 */
export interface Recall {
  recall: { key: string } | { row: number } | { seq: number };
}

/** Ends a decision from deep inside a rule, which need not know that it can happen. */
export class Interruption extends Error {
  constructor(readonly outcome: Recall | Refusal) {
    super('The command cannot be decided yet');
  }
}
