import type { FeedEntry, Id } from '@roundkeeper/protocol';
import type { Command } from '@roundkeeper/rules';
import type { AwardUnit } from '@roundkeeper/rules/campaign';
import type { BaseSheet, EncounterTypes, Kit, SeenOf, SheetOf } from '@roundkeeper/rules/encounter';
import type { Component } from 'svelte';

/** One button in the bar of moves. */
export interface Move<C = Command> {
  /** The same from turn to turn, so that "Again" can find it. */
  key: string;
  label: string;
  icon?: Component;
  /** "10 mana" */
  cost?: string;
  /** "62% to hit" */
  odds?: string;
  /** The rule, in a sentence. It shows while a target is picked. */
  help?: string;
  /** Why it cannot be made now, in the game's words. */
  disabled?: string;
  /** Whom it can be aimed at. A move without any is made on the first tap. */
  targets?: Id[];
  /** How many of them it can take at once, if more than one. */
  most?: number;
  /** Names its parts, if each is aimed on its own. Several of them may then share a target. */
  parts?: string[];
  /** "62% · about 9" */
  oddsOn?(target: Id): string | undefined;
  /** Gives nothing if the game has opened a dialog of its own instead. */
  command(targets: Id[]): C | undefined;
}

/** A bar beside health, such as mana. */
interface Pool<C = Command> {
  label: string;
  value: number;
  max: number;
  /** The ruling that sets it, for the dashboard's inline edit. */
  set?(value: number): C;
}

/** The builder draws its own dialog, over an `Edit`. */
export interface BuilderProps {
  /** The name that its unsaved work is kept under. */
  draft: string;
  /** The sheet to edit, as it stands at each moment. Without one, it builds a new one. */
  sheet?: BaseSheet;
  /** Whose sheet it is, if they are at the table. */
  character?: Id;
  /** It is a foe's, and so has no budget. */
  foe?: boolean;
  /** What saving will do, if that needs saying. */
  note?: string;
  /** Resolves to whether the table took the sheet, in which case the builder closes. */
  onsave: (sheet: BaseSheet, base: BaseSheet) => Promise<boolean>;
  onclose: () => void;
}

/** The fields of a `check.set` that are the game's own: what is rolled, and how hard it is. */
export interface CheckTermsProps {
  terms: Record<string, unknown>;
}

type Loaded<Props extends object> = Promise<{ default: Component<Props> }>;

/** All that a game tells the fight's screens. Its components find a combatant with `useTable`. */
export interface FightScreens<T extends EncounterTypes = EncounterTypes> {
  /** What the game calls health: "Vitality". */
  health: string;
  /** What its characters are awarded as they grow. */
  award?: AwardUnit;
  /** What it calls being down: "Knocked out". */
  down(view: T['view'], combatant: SeenOf<T>): string;
  /** A few words under a name: "Level 30 Lich". */
  describe(sheet: SheetOf<T>): string;
  /** Whether the game has a button of its own for fighting again. */
  offersRematch?(view: T['view']): boolean;
  /** Whether it has one for starting the next fight, too. */
  offersStart?(view: T['view']): boolean;
  pools?(combatant: SeenOf<T>): Pool<T['command']>[];
  /** The health to show as gained or lost on the cards, where that is not the result's own `impacts`. */
  impacts?(result: FeedEntry, feed: FeedEntry[]): FeedEntry['impacts'];
  /** The buttons for a combatant who can move now. It may read the state of `Options`. */
  moves(view: T['view'], combatant: SeenOf<T>): Move<T['command']>[];

  /** Chips on a combatant's card and row. */
  Badges?: Component<{ id: Id }>;
  /** In the bar, above the moves of whoever is acting. */
  Options?: Component<{ id: Id }>;
  /** In the bar at all times: answers to prompts, amendments. The bar is hidden while empty. */
  Reactions?: Component;
  /** Under the stage or the dashboard, for every seat: checks, rests, awards, a running score. */
  Extras?: Component;

  /** For the form of a scene's check. */
  checkTerms: { usual: CheckTermsProps['terms']; loadFields: () => Loaded<CheckTermsProps> };

  loadKit(): Promise<Kit<T>>;
  /** Apart from the kit, which brings its schemas along. */
  readyMade: Kit<T>['readyMade'];
  /** The body of the dialog that opens from a card. A veiled foe has little to show. */
  loadSheet(): Loaded<{ id: Id }>;
  loadBuilder(): Loaded<BuilderProps>;
}
