import type { FeedEntry, Id, NewSession, Roll } from '@roundkeeper/protocol';
import type { Board, Game, GameTypes } from '@roundkeeper/rules';
import type { Step } from '@roundkeeper/rules/dice';
import type { Component } from 'svelte';

/** A way into a game from the home page, in one tap. */
export interface Start {
  /** "Try a fight" */
  label: string;
  session: Omit<NewSession, 'game'>;
  /** It takes other people, so the creator is asked for a name and shown the invite at once. */
  invite?: boolean;
}

/** The default export of `games/<id>/card.ts`. Every page loads it, so it imports only an icon. */
export interface GameCard {
  id: string;
  name: string;
  /** Its place on the home page, from 1. */
  order: number;
  /** A few words: "Dark fantasy, in rounds". */
  tagline: string;
  /** Two short sentences for somebody who has never heard of it. */
  blurb: string;
  icon: Component;
  /** For the dark theme and the light. Each needs a contrast of 5.5 on that theme's surface. */
  accent: { dark: string; light: string };
  /** A CSS font family for headings. */
  font: string;
  /** The first is the main one. Hosting a game is always offered as well. */
  starts: Start[];
  /** Its sample adventure, in a sentence. The server has the adventure itself. */
  adventure?: string;
}

/** Something of the game's own in the table's menu, which opens in a wide dialog. */
export interface GamePanel {
  /** "How to play" */
  label: string;
  icon: Component;
  load: () => Promise<{ default: Component }>;
}

/**
 * The little of a game's rules that the table needs. Name these functions one by one: the whole
 * `Game` would load every rule before a player can act. `actions` feeds `table.actions`.
 */
export type PageRules<T extends GameTypes = GameTypes> = Pick<Game<T>, 'id' | 'waits'> &
  Partial<Pick<Game<T>, 'actions'>>;

/** What the summary of a fight or a story charts, and how it judges luck. */
export interface GameSummary {
  /** The chart's title: "Health". */
  gauge: string;
  unit?: string;
  max?: number;
  /** What fills the overlay's bar, for a gauge that has no `max`. */
  scale?: number;
  /** The gauge of each character who takes part, at one moment. */
  read(view: Board): { id: Id; name: string; value: number }[];
}

/** A character at the table, or the makings of one. */
export interface Depicted {
  name: string;
  portrait?: Id;
  sheet?: unknown;
}

/** What stands for a character who has no portrait. */
export interface Sigil {
  icon: Component;
  /** In degrees, as oklch() takes it. */
  hue: number;
}

/**
 * The default export of `games/<id>/index.ts`. The components take no props: they call `useTable`.
 * Each is laid in a flex column that scrolls, and can ask its width with `@container`.
 */
export interface GameScreens {
  game: PageRules;
  /** All that a seat does, GM or player, from choosing a character onward. */
  Play: Component;
  /** Read-only, for spectators, replays and the overlay. */
  Stage: Component;
  panels?: GamePanel[];
  summary?: GameSummary;
  /** Without one, a character bears arms drawn from its initials. */
  sigil?(character: Depicted): Sigil | undefined;
  /** The entries that the stage draws from `table.feedAhead`, a frame before all that follows from them. */
  isResult?: (entry: FeedEntry) => boolean;
  /** For a recap: these entries, with whatever a later one rewrote in its last words. */
  corrected?: (entries: FeedEntry[]) => FeedEntry[];
  /** What each die of a result needed, and whether it got it. Without any, plain dice are shown. */
  steps?(entry: FeedEntry, view: Board): Step[] | undefined;
  /** Which faces of a roll count, where only some do. */
  lit?: (face: number, roll: Roll) => boolean;
}
