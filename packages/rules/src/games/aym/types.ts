import type { Refusal } from '@roundkeeper/protocol';
import type { Play } from '../../game/play.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import type { Fighter, State } from './state.ts';
import type { Shown, View } from './view.ts';

export interface Aym {
  state: State;
  view: View;
  command: Command;
  event: Event;
  combatant: Fighter;
  shown: Shown;
}

export type AymPlay = Play<State, Event>;
export type Outcome = Refusal | undefined;
