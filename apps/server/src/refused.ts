import type { Problem, ProblemCode, Reason } from '@roundkeeper/protocol';
import { StoreUnavailable, UnreadableRow } from './store/index.ts';

/** Ends a request, or turns a socket away, with a problem that its sender is meant to read. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }

  static as(reason: Reason, message: string, code: ProblemCode): Refused {
    return new Refused({ code, reason, message });
  }
}

export const NO_SESSION: Problem = {
  code: 'not_found',
  reason: 'no_such_session',
  message: 'There is no such session here. It may have been deleted, or the link may be cut short.',
};

export const BAD_TOKEN: Problem = {
  code: 'unauthorized',
  reason: 'bad_token',
  message: 'This link does not open the session. It may have been replaced: ask for a new one.',
};

export const READ_ONLY: Problem = {
  code: 'forbidden',
  reason: 'read_only',
  message: 'Spectators can only watch. Ask for a player’s invite to take a seat.',
};

export const STOPPING: Problem = {
  code: 'unavailable',
  reason: 'server_stopping',
  message: 'The server is restarting. Nothing is lost.',
};

export function tooLarge(limit: number): Problem {
  return {
    code: 'too_large',
    reason: 'body_too_large',
    message: `That is larger than the limit of ${limit / 1e6} MB.`,
  };
}

const NO_STORE: Problem = {
  code: 'unavailable',
  reason: 'store_unavailable',
  message: 'The server cannot use its storage just now. All that it has confirmed is safe.',
};

const DAMAGED: Problem = {
  code: 'damaged',
  reason: 'session_damaged',
  message: 'This session’s record is damaged. The host can restore it from a backup.',
};

const FAILED: Problem = {
  code: 'failed',
  reason: 'internal_error',
  message: 'Roundkeeper failed at that, and changed nothing. The host’s log has the cause.',
};

export interface Logger {
  error(details: object, message: string): void;
}

/** What to tell a caller about an error. The cause of an unexpected one goes only to the log. */
export function problemOf(error: unknown, logger: Logger): Problem {
  if (error instanceof Refused) return error.problem;

  const problem =
    error instanceof StoreUnavailable
      ? NO_STORE
      : error instanceof UnreadableRow
        ? DAMAGED
        : FAILED;
  logger.error({ err: error }, problem.code);
  return problem;
}
