import type { Id, Roll } from '@roundkeeper/protocol';

/** One part of a result as the stage shows it, such as the attack, a defence or the damage. */
export interface Step {
  label: string;
  /** Whose it is, where several have a step of this name. */
  of?: Id;
  roll?: Roll;
  /** What it came to, with all that was added. A secret one has none. */
  value?: string;
  /** What it needed, or how it was reached: "needs under 70". */
  note?: string;
  /** Whether it got what it needed. */
  made?: boolean;
}
