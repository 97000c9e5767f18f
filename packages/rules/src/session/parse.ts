import { diff, LIMITS, refuse, refuseInput, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Command, Game } from '../game/game.ts';
import { TABLE_COMMANDS } from '../table/commands.ts';
import { TABLE_EVENTS } from '../table/events.ts';
import type { Sent } from '../table/moves.ts';

export interface Parsed {
  command: Command;
  step: unknown;
  faces: number[] | undefined;
}

const typedFaces = z.object({ faces: z.array(z.int().positive()).max(LIMITS.typedDice) });

export function parseCommand(game: Game, sent: Sent, internal: boolean): Parsed | Refusal {
  const { step, faces, ...fields } = sent;
  const definition = TABLE_COMMANDS.get(fields.type);
  if (definition?.internal && !internal) return noSuchCommand(game, fields.type);

  const parsed = (definition?.schema ?? game.schemas.command).safeParse(fields);
  if (!parsed.success) {
    const unknown = parsed.error.issues.some(({ path }) => path.length === 1 && path[0] === 'type');
    return unknown ? noSuchCommand(game, fields.type) : refuseInput(parsed.error);
  }

  const badFaces = faces === undefined ? undefined : typedFaces.safeParse({ faces }).error;
  if (badFaces) return refuseInput(badFaces);
  return { command: { type: fields.type, ...parsed.data }, step, faces };
}

/** Why an event from outside cannot be part of this game's log, if it cannot. */
export function checkEvent(game: Game, event: { type: string }): Refusal | undefined {
  const definition = TABLE_EVENTS.get(event.type);
  const parsed = (definition?.schema ?? game.schemas.event).safeParse(event);
  if (!parsed.success) return refuseInput(parsed.error);

  // The event is stored as it came, so it may not differ from what the schema made of it.
  const [stray] = diff(parsed.data, event);
  if (stray) return refuse(`${stray.path.join('.')}: is not as Roundkeeper writes it`, 'invalid');

  if (definition?.fits?.(event, game) === false) {
    return refuse(`${event.type} holds something that is not part of ${game.name}`, 'invalid');
  }
}

function noSuchCommand(game: Game, type: string): Refusal {
  const shown = JSON.stringify(type.slice(0, LIMITS.name));
  return refuse(`${game.name} has no command ${shown}.`, 'invalid');
}
