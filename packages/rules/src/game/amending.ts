/**
 * What an event means in a game whose latest result can be amended. A fact, such as a victory or
 * one character's fall, goes by any name that the game chooses.
 */
export interface Amending {
  /** Nothing that came before this event can be taken back any more. */
  closes?: boolean;
  /** The facts, reported earlier, that this event makes untrue. */
  takesBack?: string[];
  /** The facts in this event's feed entry that an amendment can still make untrue. */
  reports?: string[];
}
