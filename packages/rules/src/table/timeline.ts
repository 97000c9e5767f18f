import * as z from 'zod';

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
