import type { Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Board } from '../game/game.ts';
import type { SeenBy, Table } from './state.ts';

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

/** What a log folds to. It is plain JSON, and a snapshot is nothing but this. */
export interface Session<State extends Board = Board> {
  table: Table;
  game: State;
  ledger: Ledger;
}

/** What a session counts as its log grows. It holds log positions, so it is in no view. */
export interface Ledger {
  /** The last row. */
  seq: number;
  /** How many rows everybody saw, how many only the seats did, and how many each seat alone. */
  seen: { all: number; seats: number; own: Record<Id, number> };
  /** How many rolls the open seeds and the secret ones have drawn. */
  drawn: Row['drew'];
  steps: Steps;
  timeline: Timeline;
}

/** What it takes to tell whether a move was made for a moment that has passed. */
export interface Steps {
  /** How many moves and rewinds the public has seen. A move names the count that its sender saw. */
  count: number;
  /** Who made the latest moves, oldest first, back to the last rewind at most. */
  movers: Id[];
}

const seq = z.int().positive();

/** Which rows of the log led to the game as it stands. */
export const timeline = z.object({
  /** The row that an undo would take back, and the last that changed the game in public. */
  last: seq.nullable(),
  lastPublic: seq.nullable(),
  /** Runs of rows that have been taken back, first and last included, in order. */
  voided: z.array(z.tuple([seq, seq])),
  /** The rows that a redo returns to, the next one last. */
  redo: z.array(seq),
});
export type Timeline = z.infer<typeof timeline>;

export function isVoided({ voided }: Timeline, row: number): boolean {
  return voided.some(([first, last]) => first <= row && row <= last);
}
