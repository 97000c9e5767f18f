import type { Id } from '@roundkeeper/protocol';
import type { Dice } from '../dice/dice.ts';
import type { Viewer } from './character.ts';

/** Who sent a command. A carried vote and a deadline act as a GM with no seat. */
export type Actor = Viewer;

/**
 * One command being decided. A rule reads `state`, rolls `dice` and emits events. If it then
 * returns a refusal, all of that is thrown away: so check first, and never refuse on a roll.
 */
export interface Play<State, Event> {
  /** The game as it stands after the events emitted so far. */
  readonly state: State;
  readonly actor: Actor;
  /** The key of the command's row, which is also the id of its first feed entry. */
  readonly key: string;
  readonly dice: Dice;
  /** Whether deadlines run at this table. */
  readonly timed: boolean;
  /** The seats that are connected now. */
  readonly online: ReadonlySet<Id>;
  emit(event: Event): void;
  /** Makes a passage of prose that no marked field of the command brought, so that it can be erased. */
  passage(text: string): string;
  /** A fresh id. Draw those of visible things first, so that hidden ones do not shift them. */
  newId(): Id;
  /**
   * The next of c1, c2, …, for a character in the open: it tells how many came before. With the
   * same ids at every table, V8 gives all their records one shape, which makes a move a quarter cheaper.
   */
  nextCharacterId(): Id;
}
