export type RefusalCode =
  /** The input is malformed. */
  | 'invalid'
  /** This seat may not do that. */
  | 'forbidden'
  | 'not_found'
  /** The rules do not allow it now. */
  | 'illegal'
  /** The move was made for a moment that has passed. */
  | 'stale'
  /** Past one of the stated limits. */
  | 'limit'
  /** The command is to use real dice, and the faces sent so far have run out. */
  | 'dice_needed';

export interface DiceNeeded {
  label: string;
  count: number;
  sides: number;
  /** The name of the character whose roll it is. */
  who?: string;
}

/**
 * The cause of a refusal, for programs: `not_your_turn`. It outlasts any rewording of the message,
 * and tells apart no more than the message does.
 */
export type Reason = Lowercase<string>;

/** Why a command changed nothing. The message is for the person who sent it. */
export interface Refusal {
  code: RefusalCode;
  reason: Reason;
  message: string;
  need?: DiceNeeded;
}

export function refuse(reason: Reason, message: string, code: RefusalCode = 'illegal'): Refusal {
  return { code, reason, message };
}

export function isRefusal(result: object): result is Refusal {
  return 'code' in result && 'message' in result;
}
