import type { Id } from '@roundkeeper/protocol';
import type { Board } from '../game/game.ts';
import type { SeenBy, Table } from './state.ts';

/** The version of stored rows, snapshots and exports. `record/format-1.ts` upgrades older ones. */
export const FORMAT = 2;

/** All that one command did. A session is the fold of its rows. */
export interface Row {
  /** Its place in the log, from 1. */
  seq: number;
  /**
   * A keyed hash of the sender and the command's id, unique in the session. It is the receipt
   * that makes a resend harmless, and the ids of the row's feed entries start with it.
   */
  key: string;
  /**
   * A hash of the command, to tell a resend from another command under the same id. It would give
   * short words away, so it is empty in an export and once any of them are taken out.
   */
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
  /**
   * Set if a fight or a story began or ended here in public, or there was another milestone.
   * Replays are listed, and recaps drafted, from these.
   */
  mark: 'start' | 'end' | 'milestone' | null;
}

/** What a log folds to. It is plain JSON. */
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

/** Which rows of the log led to the game as it stands. */
export interface Timeline {
  /** The row that an undo would take back, and the last that changed the game in public. */
  last: number | null;
  lastPublic: number | null;
  /** Runs of rows that have been taken back, first and last included, in order. */
  voided: [number, number][];
  /** The rows that a redo returns to, the next one last. */
  redo: number[];
}

export function isVoided({ voided }: Timeline, row: number): boolean {
  // The rows that are read most are the latest.
  const [, last = 0] = voided.findLast(([first]) => first <= row) ?? [];
  return row <= last;
}
