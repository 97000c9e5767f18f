import type { FeedEntry, Id, Refusal } from '@roundkeeper/protocol';
import type * as z from 'zod';
import type { Character, Viewer } from './character.ts';
import type { HouseRules, Preset, Switch } from './house-rules.ts';
import type { Play } from './play.ts';
import type { Scene, SceneCheck, SceneLoot, Staged } from './scene.ts';

/** What every game's state and view have in common. A view leaves out hidden characters. */
export interface Board extends Staged {
  rules: HouseRules;
  characters: Record<Id, Character>;
}

/**
 * A command that has `by` is a move of that character. Before the game sees it, the table has
 * checked that the sender controls the character and that the move is for its present step.
 */
export interface Command {
  type: string;
  by?: Id;
}

export interface GameTypes {
  state: Board;
  view: Board;
  command: Command;
  event: { type: string };
}

/** A game keeps secrets from everybody but the GM, or from nobody. */
export type Sight = 'gm' | 'public';

/** An earlier state, and the view of it that the same sight had. */
export interface Earlier<State = Board, View = Board> {
  state: State;
  view: View;
}

export type Narration = Omit<FeedEntry, 'id' | 'at' | 'voided'>;

export interface Action<C = Command> {
  label: string;
  /** A word that means this move when it is typed, before its target: `/attack Sam`. */
  alias?: string;
  /** It would begin something new, as a challenge does. A bot that plays on is not given it unasked. */
  offer?: true;
  command: C;
}

/** A command that takes the GM's word, or a vote where there is no GM. */
export interface Ruling {
  /** What the vote asks: "Let the party rest?" Write it, and its detail, with `phrase`. */
  question: string;
  /**
   * All that it would do and the question leaves out, a fact to a line: "Difficulty: 40". Voters see
   * these in full.
   */
  detail?: string[];
  /** The detail shows a character whom the command names. The vote is dropped if what it shows changes. */
  asShown?: true;
  /** Voters each name a number for this field of the command, in place of yes or no: "30 mana". */
  amount?: { field: string; min: number; max: number; unit?: string };
  /** Where there is a GM, a player who sends it is asking, and is not refused. */
  askable?: boolean;
}

/** Something that the table is waiting for, and that happens by itself if nobody acts. */
export interface Wait {
  /** The same for as long as this wait lasts, and never again. An automatic one may repeat. */
  id: string;
  /** A deadline runs only at a timed table, an automatic move only while somebody is connected. */
  kind: 'deadline' | 'automatic';
  seconds: number;
  /** The characters that it waits for. */
  on: Id[];
}

/** A character whose player the game cannot go on without. */
export interface Awaited {
  /** The same for as long as this turn or question lasts, and different for the next. */
  id: string;
  kind: 'turn' | 'question';
  character: Id;
}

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

/** `demo` puts the creator in control of everybody. `trial` pits them against automatic foes. */
export type Opening = 'demo' | 'trial';

export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  name: string;
  /** Their marks say which fields hold a person's words, a picture or a document: see `holding`. */
  schemas: {
    /** Strict, with a default for every rule. */
    rules: z.ZodType<T['state']['rules']>;
    state: z.ZodType<T['state']>;
    command: z.ZodType<T['command']>;
    event: z.ZodType<T['event']>;
    /** What a GM can prepare and keep on the shelf, such as foes and encounters. */
    prepared?: z.ZodType<object>;
    /** What a prepared scene can hold, for the GM to call or give when it is on the stage. */
    check?: z.ZodType<SceneCheck>;
    loot?: z.ZodType<SceneLoot>;
  };
  switches: Record<string, Switch>;
  presets: Preset<T['state']['rules']>[];
  /** Its trial is a real game, and so never expires. */
  keepsTrials?: boolean;
  /** The commands that bring in a person's own work. After one, a trial offers to be kept. */
  authoring?: readonly T['command']['type'][];
  /** Ready-made things and the rules' own names. A muted seat may use them, and nobody takes them out. */
  stock?: unknown;
  /** Answers `GET /api/odds/:game`. The schema reads a query string. */
  odds: { query: z.ZodObject; answer(query: object): Record<string, number | boolean> };

  initial(rules: T['state']['rules']): T['state'];
  /** Sets out sample characters in the middle of play. */
  open(play: Play<T['state'], T['event']>, opening: Opening): void;

  /** Whether this command is a ruling. It sees the public view, so its question leaks nothing. */
  ruling(view: T['view'], command: T['command'], viewer: Viewer): Ruling | undefined;
  decide(play: Play<T['state'], T['event']>, command: T['command']): Refusal | undefined;
  /** Brings the state in line with house rules that have just changed from `before`. */
  followRules?(play: Play<T['state'], T['event']>, before: T['state']['rules']): void;
  /** Records an event in an immer draft. It works nothing out, so old logs outlive rule changes. */
  evolve(draft: T['state'], event: T['event']): void;
  /**
   * For speed, with the events of every turn: a plain copy of the state, and of each part that
   * `evolve` writes to, in place of immer's draft. Tests freeze the parts that it leaves shared.
   */
  draftFor?(state: T['state'], event: T['event']): T['state'] | undefined;

  /**
   * Brings what format 1 stored up to date. Each also meets what is up to date already, and uses
   * the figures of that format's releases, never today's rules.
   */
  fromFormat1?: {
    event(event: T['event']): T['event'];
    state(state: T['state']): T['state'];
  };

  /** Built from an allow-list. Whatever it takes over unchanged from `earlier` is free to diff. */
  view(state: T['state'], sight: Sight, earlier?: Earlier<T['state'], T['view']>): T['view'];
  narrate(event: T['event'], sight: Sight): Narration | undefined;
  /** For speed: true if the GM is told no more of this event than the public, whose entry then serves both. */
  readsAlike?(event: T['event']): boolean;
  /** For a game in which a result can be amended, so that the feed strikes out what no longer holds. */
  amending?(event: T['event']): Amending | undefined;
  /** The moves open to the characters that the viewer controls. Each one will be accepted. */
  actions(view: T['view'], viewer: Viewer): Action<T['command']>[];

  waits(view: T['view']): Wait[];
  /** Whose players are called when they are away, given the public view. */
  awaited?(view: T['view']): Awaited[];
  /** The command that a wait turns into when its time is up, given the GM's view. */
  lapse(view: T['view'], wait: Wait): T['command'];

  /**
   * Why play cannot go on until somebody answers, in words for everybody. A vote that carries
   * meanwhile, and is refused, is tried again after the answer.
   */
  heldUp?(state: T['state']): Refusal | undefined;
  /** Whether a command would end that wait unanswered, in passing. A vote on it waits too. */
  interrupts?(command: Command): boolean;
  /** Why a vote on this command has lost its subject between two states: "that story is over". */
  overtakes?(before: T['state'], after: T['state'], command: Command): string | undefined;
  /** For a game that shows the table's scenes between its fights. Its state holds `stageFields`. */
  staging?: {
    /** Puts away whatever is over, before a new scene is shown. */
    makeWay(play: Play<T['state'], T['event']>): Refusal | undefined;
    /** What a new scene still calls for that takes a ruling, and so goes to a vote without a GM. */
    sceneRuling?(state: T['state']): T['command'] | undefined;
    /** The command that starts a scene's fight, against what was prepared for it on the shelf. */
    fightCommand(scene: Scene, prepared: object | undefined): Command;
  };
  /** House rules cannot change while this holds. */
  underWay(view: T['view']): boolean;
  /** The command that only brings in a player's character. An undo passes over it. */
  arrival?: T['command']['type'];
  /**
   * Called after an undo for each seat's character that did not exist yet. It puts the character
   * back, fresh, unless a move that is now undone had made it, as with a summons.
   */
  keep(draft: T['state'], character: T['state']['characters'][Id]): void;
}
