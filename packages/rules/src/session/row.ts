import type { Id } from '@roundkeeper/protocol';
import type { SeenBy } from '../table/audience.ts';

/** The version of the stored events. A later release upgrades older rows as it reads them. */
export const FORMAT = 1;

/** All that one command did. A session is the fold of its rows. */
export interface Row {
  /** Its place in the log, from 1. */
  seq: number;
  /**
   * A keyed hash of the sender and the command's id, unique in the session. It is the receipt
   * that makes a resend harmless, and the ids of the row's feed entries start with it.
   */
  key: string;
  /** A hash of the command, to tell a resend from another command under the same id. */
  fingerprint: string;
  /** Null for a deadline, and for the safety pause. */
  seat: Id | null;
  /** The revision that the sender was answered with. */
  rev: number;
  at: number;
  events: { type: string }[];
  /** How many rolls it drew from the open seed and from the secret one. */
  drew: [open: number, secret: number];
  seenBy: SeenBy;
  /** Set if a fight or a story began or ended here, in public. Replays are listed from these. */
  mark: 'start' | 'end' | null;
}

export type { SeenBy };
