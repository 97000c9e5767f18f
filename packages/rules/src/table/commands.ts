import type * as z from 'zod';
import { characterCommands } from './characters.ts';
import { chatCommands } from './chat.ts';
import type { CommandDefinition } from './define.ts';
import { handoutCommands } from './handouts.ts';
import { keyCommands } from './keys.ts';
import { openingCommands } from './opening.ts';
import { pauseCommands } from './pause.ts';
import { removalCommands } from './removal.ts';
import { rewindCommands } from './rewind.ts';
import { seatCommands } from './seats.ts';
import { seedCommands } from './seeds.ts';
import { settingCommands } from './settings.ts';
import { shelfCommands } from './shelf.ts';
import { trialCommands } from './trial.ts';
import { voteCommands } from './votes.ts';

const definitions = [
  ...characterCommands,
  ...chatCommands,
  ...handoutCommands,
  ...keyCommands,
  ...openingCommands,
  ...pauseCommands,
  ...removalCommands,
  ...rewindCommands,
  ...seatCommands,
  ...seedCommands,
  ...settingCommands,
  ...shelfCommands,
  ...trialCommands,
  ...voteCommands,
];

export type TableCommand = z.input<(typeof definitions)[number]['schema']>;

export const TABLE_COMMANDS: ReadonlyMap<string, CommandDefinition> = new Map(
  definitions.map((definition) => [definition.type, definition]),
);
