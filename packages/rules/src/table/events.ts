import type * as z from 'zod';
import { characterEvents } from './characters.ts';
import { chatEvents } from './chat.ts';
import type { EventDefinition } from './define.ts';
import { handoutEvents } from './handouts.ts';
import { keyEvents } from './keys.ts';
import { openingEvents } from './opening.ts';
import { pauseEvents } from './pause.ts';
import { removalEvents } from './removal.ts';
import { rewindEvents } from './rewind.ts';
import { seatEvents } from './seats.ts';
import { seedEvents } from './seeds.ts';
import { settingEvents } from './settings.ts';
import { shelfEvents } from './shelf.ts';
import { trialEvents } from './trial.ts';
import { voteEvents } from './votes.ts';

const definitions = [
  ...characterEvents,
  ...chatEvents,
  ...handoutEvents,
  ...keyEvents,
  ...openingEvents,
  ...pauseEvents,
  ...removalEvents,
  ...rewindEvents,
  ...seatEvents,
  ...seedEvents,
  ...settingEvents,
  ...shelfEvents,
  ...trialEvents,
  ...voteEvents,
];

export type TableEvent = z.output<(typeof definitions)[number]['schema']>;

export const TABLE_EVENTS: ReadonlyMap<string, EventDefinition> = new Map(
  definitions.map((definition) => [definition.type, definition]),
);

export function isTableEvent(event: { type: string }): event is TableEvent {
  return TABLE_EVENTS.has(event.type);
}
