import { checkInput, LIMITS, refuse, refuseInput, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Command, Game } from '../game/game.ts';
import type { Sent } from '../table/moves.ts';
import { TABLE_COMMANDS } from '../table/registry.ts';

export interface Parsed {
  command: Command;
  step: unknown;
  faces: number[] | undefined;
}

export const typedFaces = z.object({
  faces: z.array(z.int().positive()).max(LIMITS.typedDice).describe('Real dice, in order.'),
});

export function parseCommand(game: Game, sent: Sent, internal: boolean): Parsed | Refusal {
  const { step, faces, ...fields } = sent;
  const definition = TABLE_COMMANDS.get(fields.type);
  if (definition?.internal && !internal) return noSuchCommand(game, fields.type);

  const schema = definition?.schema ?? game.schemas.command;
  const { data, refusal } = checkInput<object>(schema, fields, (error) =>
    error.issues[0]?.path[0] === 'type' ? noSuchCommand(game, fields.type) : refuseInput(error),
  );
  if (refusal) return refusal;

  const badFaces = faces === undefined ? undefined : checkInput(typedFaces, { faces }).refusal;
  return badFaces ?? { command: { type: fields.type, ...data }, step, faces };
}

function noSuchCommand(game: Game, type: string): Refusal {
  const shown = JSON.stringify(type.slice(0, LIMITS.name));
  return refuse('no_such_command', `${game.name} has no command ${shown}.`, 'invalid');
}
