import type * as z from 'zod';
import type { Game } from '../game/game.ts';
import { adventureCommands } from './adventure.ts';
import { characterCommands, characterEvents } from './characters.ts';
import { chatCommands, chatEvents } from './chat.ts';
import type { CommandDefinition, EventDefinition } from './define.ts';
import { eveningCommands, eveningEvents } from './evenings.ts';
import { handoutCommands, handoutEvents } from './handouts.ts';
import { keyCommands, keyEvents } from './keys.ts';
import { openingCommands, openingEvents } from './opening.ts';
import { pageCommands, pageEvents } from './pages.ts';
import { pauseCommands, pauseEvents } from './pause.ts';
import { pinCommands, pinEvents } from './pins.ts';
import { personCommands, personEvents } from './people.ts';
import { removalCommands, removalEvents } from './removal.ts';
import { restoreCommands, restoreEvents } from './restore.ts';
import { rewindCommands, rewindEvents } from './rewind.ts';
import { sceneCommands, sceneEvents } from './scenes.ts';
import { seatCommands, seatEvents } from './seats.ts';
import { seedCommands, seedEvents } from './seeds.ts';
import { settingCommands, settingEvents } from './settings.ts';
import { shelfCommands, shelfEvents } from './shelf.ts';
import { stageCommands, stageEvents } from './stage.ts';
import { trialCommands, trialEvents } from './trial.ts';
import { voteCommands } from './verdicts.ts';
import { voteEvents } from './votes.ts';

const commands = [
  ...adventureCommands,
  ...characterCommands,
  ...chatCommands,
  ...eveningCommands,
  ...handoutCommands,
  ...keyCommands,
  ...openingCommands,
  ...pageCommands,
  ...pauseCommands,
  ...pinCommands,
  ...personCommands,
  ...removalCommands,
  ...restoreCommands,
  ...rewindCommands,
  ...sceneCommands,
  ...seatCommands,
  ...seedCommands,
  ...settingCommands,
  ...shelfCommands,
  ...stageCommands,
  ...trialCommands,
  ...voteCommands,
];

export type TableCommand = z.input<(typeof commands)[number]['schema']>;

export const TABLE_COMMANDS: ReadonlyMap<string, CommandDefinition> = new Map(
  commands.map((definition) => [definition.type, definition]),
);

const events = [
  ...characterEvents,
  ...chatEvents,
  ...eveningEvents,
  ...handoutEvents,
  ...keyEvents,
  ...openingEvents,
  ...pageEvents,
  ...pauseEvents,
  ...pinEvents,
  ...personEvents,
  ...removalEvents,
  ...restoreEvents,
  ...rewindEvents,
  ...sceneEvents,
  ...seatEvents,
  ...seedEvents,
  ...settingEvents,
  ...shelfEvents,
  ...stageEvents,
  ...trialEvents,
  ...voteEvents,
];

export type TableEvent = z.output<(typeof events)[number]['schema']>;

export const TABLE_EVENTS: ReadonlyMap<string, EventDefinition> = new Map(
  events.map((definition) => [definition.type, definition]),
);

export function isTableEvent(event: { type: string }): event is TableEvent {
  return TABLE_EVENTS.has(event.type);
}

export function schemaOfCommand(game: Game, { type }: { type: string }): z.ZodType<object> {
  return TABLE_COMMANDS.get(type)?.schema ?? game.schemas.command;
}

export function schemaOfEvent(game: Game, { type }: { type: string }): z.ZodType<object> {
  return TABLE_EVENTS.get(type)?.schema ?? game.schemas.event;
}
