import type { Id } from '@roundkeeper/protocol';
import type { GameTypes } from '../game/game.ts';
import type { TestTable } from './test-table.ts';

/** What the conformance suite has to be told about a game. Each game has one in `testing.ts`. */
export interface Probe<T extends GameTypes = GameTypes> {
  /** House rules to play under besides the defaults. Between them they throw every switch. */
  variants: Partial<T['state']['rules']>[];
  /** Gives a player who has just sat down at a demo a character of their own, in the open. */
  join(table: TestTable<T>, seat: Id): void;
  /** Whatever is wrong with this state, a sentence each. */
  faults(state: T['state']): string[];
  /** The chance that the page would show on this move's button, if it shows one. */
  chance(view: T['view'], command: T['command']): number | undefined;
  /** Whether that chance came up, from the events of the move. Undefined if it is still open. */
  cameUp(events: T['event'][]): boolean | undefined;
}
