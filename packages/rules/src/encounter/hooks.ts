import type * as z from 'zod';
import type { Id } from '@roundkeeper/protocol';
import type { Throw } from '../dice/dice.ts';
import type { Action, Command } from '../game/game.ts';
import type { Play } from '../game/play.ts';
import type { Declared, EncounterEvent } from './events.ts';
import type { Fact } from './facts.ts';
import type { Approver, Disclosure, EncounterView, Seen } from './seen.ts';
import type { Combatant, EncounterState, Prompt } from './state.ts';

/** A game's `GameTypes`, and what it makes of a combatant in its state and in its views. */
export interface EncounterTypes {
  state: EncounterState;
  view: EncounterView;
  command: Command;
  event: { type: string };
  combatant: Combatant;
  /** The fields that the game adds to `Seen`. */
  shown: object;
}

export type SheetOf<T extends EncounterTypes> = T['combatant']['sheet'];
export type SeenOf<T extends EncounterTypes> = Seen<SheetOf<T>> & T['shown'];
type RulesOf<T extends EncounterTypes> = T['state']['rules'];
type PlayOf<T extends EncounterTypes> = Play<T['state'], T['event']>;
type Dice = Pick<Throw, 'count' | 'sides'>;

/** All that a game tells the encounter about itself. */
export interface Hooks<T extends EncounterTypes = EncounterTypes> {
  sheet: z.ZodType<SheetOf<T>>;
  /** All that a sheet says besides its name and portrait. Edits and votes are told in these words. */
  facts(sheet: SheetOf<T>): Fact[];
  /** What the table should get to see of a player's sheet, which may have been agreed elsewhere. */
  declares?(sheet: SheetOf<T>): Declared[];
  /** Adds the game's own fields, at their starting values, to a new combatant. */
  enlist(fresh: Omit<Combatant, 'past'>, sheet: SheetOf<T>, rules: RulesOf<T>): T['combatant'];
  maxHealth(combatant: T['combatant'], rules: RulesOf<T>): number;
  /** The health at or below which it is down, if that is not 0. */
  downAt?(combatant: T['combatant'], rules: RulesOf<T>): number;
  /** The health that it has lost after an edit of its sheet, if not as much as before. */
  lostAfterEdit?(before: T['combatant'], sheet: SheetOf<T>, rules: RulesOf<T>): number;
  /** A phase's sheet, with whatever decides maximum health taken from the sheet that it replaces. */
  withHealthOf?(sheet: SheetOf<T>, before: SheetOf<T>): SheetOf<T>;
  /** Names the blow that can still be amended, if there is one. No other blow has that name. */
  amendable?(state: T['state']): string | undefined;
  /** The game's own fields of a combatant in a view, from an allow-list. */
  show(combatant: T['combatant'], disclosure: Disclosure, rules: RulesOf<T>): T['shown'];
  /** Who has to agree to a player's sheet before it can fight. */
  approver(sheet: SheetOf<T>, rules: RulesOf<T>): Approver;
  /** Whether any player may start a fight without a vote, where there is no GM. */
  startsFreely?(rules: RulesOf<T>): boolean;
  /** Whether the field belongs to those who are on it, so that whoever arrives has to watch. */
  isClosed?(state: T['state']): boolean;
  /** The side of a player who names none, if that is not the party. */
  sideFor?(sheet: SheetOf<T>, rules: RulesOf<T>): string;

  /** A score is taken afresh each round. Dice are summed, once a fight. The highest acts first. */
  initiative(combatant: T['combatant'], rules: RulesOf<T>): number | Dice;
  /** Rolled by those who tie. The result holds for the rest of the fight. */
  tiebreak(combatant: T['combatant']): Dice;
  /** Gives `fight.scale`, from those who stand in the open as a round begins. */
  scale?(standing: T['combatant'][]): number;

  /** What this combatant can do with its turn, besides ending it. */
  moves(view: T['view'], combatant: SeenOf<T>): Action<T['command']>[];
  /** An automatic combatant's pick of its moves. If it picks none, its turn ends. */
  tactics(
    view: T['view'],
    combatant: SeenOf<T>,
    moves: Action<T['command']>[],
  ): Action<T['command']> | undefined;

  /** Before initiative is rolled. */
  fightBegan?(play: PlayOf<T>): void;
  fightDecided?(play: PlayOf<T>, winner: string | null): void;
  /** Before fallen foes are cleared away. */
  fightEnded?(play: PlayOf<T>): void;
  /** Nobody answered this prompt, and it has been closed: do what silence means. */
  promptPassed?(play: PlayOf<T>, prompt: Prompt): void;
  /** A turn is being ended or skipped, or a ruling is changing the fight, in front of everybody. */
  movedOn?(play: PlayOf<T>): void;
}

/** Any game's play, as far as the encounter knows it. */
export interface FightPlay extends Play<EncounterState, { type: string }> {
  /** Those whom this command is about to take out of the fight. */
  readonly leaving?: Id[];
}

export function record(play: FightPlay, event: EncounterEvent): void {
  play.emit(event);
}

/** The same play, with some of its parts replaced. */
export function playWith(play: FightPlay, parts: Partial<Omit<FightPlay, 'state'>>): FightPlay {
  const { actor, key, dice, timed, online, leaving } = play;
  return {
    get state() {
      return play.state;
    },
    actor,
    key,
    dice,
    timed,
    online,
    leaving,
    emit: (event) => play.emit(event),
    passage: (text) => play.passage(text),
    newId: () => play.newId(),
    nextCharacterId: () => play.nextCharacterId(),
    ...parts,
  };
}
