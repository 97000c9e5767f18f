import * as z from 'zod';
import type { Accepted, FeedPage } from '../api/play.ts';
import type { Problem } from '../api/problem.ts';
import type { Changes } from '../diff.ts';
import { LIMITS } from '../limits.ts';
import type { Id } from '../text.ts';
import type { PackedEntry } from './entries.ts';

/** A plain WebSocket's first message, and socket.io's `auth`. */
export const hello = z.object({
  token: z.string().max(LIMITS.line),
  /** The newest feed entry that the client holds, so that it is sent only those that it missed. */
  after: z.string().max(LIMITS.line).optional(),
  /** Asks for views that hold a version in place of each large document. */
  documents: z.literal('on-demand').optional(),
});
export type Hello = z.infer<typeof hello>;

export interface Sync<View = unknown> {
  /** Null for a spectator. */
  seat: Id | null;
  rev: number;
  view: View;
  feed: FeedPage;
  /** Whether the entries go on from the client's last one. If not, they replace its feed. */
  follows: boolean;
}

export interface Presence {
  /** The seats that are connected, or that have used the HTTP API lately. */
  online: Id[];
  /** How many spectators are watching. */
  crowd: number;
}

/** What the server sends on both kinds of socket, by name. */
export interface ServerMessages<View = unknown> {
  sync: [sync: Sync<View>];
  /** The copy for the socket whose command this was names the command, and is its answer. */
  u: [rev: number, changes: Changes, entries: PackedEntry[], commandId?: string];
  /** The answer to a command that no update answers: a refusal, or a resend. */
  answer: [commandId: string | null, answer: Accepted | Problem];
  presence: [presence: Presence];
  /** The milliseconds left on each wait whose clock is running. */
  clocks: [left: Record<string, number>];
  /** The last message on a socket that the server ends. */
  bye: [reason: Problem];
  /** A browser cannot see pings, so this is how a plain WebSocket knows that it is still connected. */
  beat: [];
}

export type ServerMessage<View = unknown> = {
  [Name in keyof ServerMessages]: [Name, ...ServerMessages<View>[Name]];
}[keyof ServerMessages];
