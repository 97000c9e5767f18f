import type { Id } from '@roundkeeper/protocol';
import type { EncounterView, Rank, Seen, SeenFight } from '../../encounter/index.ts';
import type { Action, Play } from '../../game/index.ts';
import type { Rules } from './house-rules.ts';
import type { Command } from './schemas/commands.ts';
import type { Event } from './schemas/events.ts';
import type { Fighter, State } from './schemas/state.ts';
import type { Sheet } from './sheet/sheet.ts';
import type { ActiveStat } from './sheet/stats.ts';

/** As much of a sheet as players see of a foe that is not veiled. */
export interface Profile extends Pick<Sheet, 'epithet' | 'gear'> {
  stats: Record<ActiveStat, number>;
}

type Private =
  'awarded' | 'manaSpent' | 'declared' | 'wasDeclared' | 'spent' | 'spentInScene' | 'standingOrder';

export interface Shown
  extends Partial<Pick<Fighter, Private>>, Pick<Fighter, 'sasuga' | 'sasugaAwarded'> {
  level: number;
  /** It stands in for the sheet. */
  profile?: Profile;
}

export type SeenFighter = Seen<Sheet> & Shown;
export type View = EncounterView<SeenFighter, Rules> &
  Pick<State, 'last' | 'coup' | 'challenge' | 'loot' | 'given'>;

export interface OverlordTypes {
  state: State;
  view: View;
  command: Command;
  event: Event;
  combatant: Fighter;
  shown: Shown;
}

export type OverlordPlay = Play<State, Event>;
export type Move = Action<Command>;

/** A character of the state or of a view, so that the page and the server share each rule. */
export type Known = Omit<Seen<Sheet>, 'approver'> & Partial<Shown> & { rank?: Rank; lost?: number };

/** As much of a character as its stats follow from. */
export type Body = Pick<Known, 'sheet' | 'profile' | 'conditions'>;

/** The state, or a view of it. */
export interface Field extends Pick<State, 'rules' | 'last' | 'coup' | 'loot'> {
  characters: Record<Id, Known>;
  fight: SeenFight | null;
}
