import type { Problem } from '@roundkeeper/protocol';
import type { Head, Request, Row, World } from '@roundkeeper/rules/session';
import type { Guest } from './guest.ts';

/** The socket that waits for a command's answer. */
export interface Asker {
  guest: Guest;
  id: string;
  /** Set when the update that the command caused has carried its answer too. */
  answered: boolean;
}

/** A command waiting for its turn. */
export interface Order extends Omit<Request, 'command'> {
  /** Asked when its turn comes, because a token or a clock may have ended in the meantime. */
  commandAt(head: Head): { command: Request['command'] } | Problem;
  /** Called once: with the row that holds the command, or with why there is none. */
  settle(outcome: Row | Problem): void;
  asker?: Asker;
  recalled?: World['recalled'];
}
