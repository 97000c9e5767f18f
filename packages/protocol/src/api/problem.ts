import type { Refusal, RefusalCode } from '../refusal.ts';

export type ProblemCode =
  | RefusalCode
  /** The token is missing, wrong, replaced or removed. */
  | 'unauthorized'
  /** A command's id was used before, for another command. */
  | 'conflict'
  | 'too_large'
  | 'rate_limited'
  /** The host's storage cap is reached. */
  | 'storage_full'
  /** A rule failed on this command, which changed nothing. */
  | 'failed'
  /** This session's log cannot be read. */
  | 'damaged'
  /** The server cannot reach its store, or is stopping. Send the same thing again. */
  | 'unavailable';

/** The body of every error, over HTTP and on a socket. */
export interface Problem extends Omit<Refusal, 'code'> {
  code: ProblemCode;
}

export const STATUS_OF: Record<ProblemCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  storage_full: 403,
  not_found: 404,
  conflict: 409,
  stale: 409,
  too_large: 413,
  illegal: 422,
  limit: 422,
  dice_needed: 422,
  failed: 422,
  damaged: 422,
  rate_limited: 429,
  unavailable: 503,
};
