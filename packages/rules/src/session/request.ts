import type { Id } from '@roundkeeper/protocol';
import type { Hmac } from '../dice/index.ts';
import type { Past } from './past.ts';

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
  past: Past;
}
