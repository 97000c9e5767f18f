import { refuse, type Refusal } from '@roundkeeper/protocol';
import { controls, NO_SUCH_CHARACTER } from '../game/character.ts';
import type { Command } from '../game/game.ts';
import { blocksMoves } from '../table/moves.ts';
import { NO_SUCH_PICTURE, picturesIn, showsPicture } from '../table/pictures.ts';
import { schemaOfCommand, TABLE_COMMANDS } from '../table/registry.ts';
import { checkAccess, isMuted, MUTED } from '../table/seats.ts';
import { propose } from '../table/votes.ts';
import type { Decision } from './decision.ts';
import { stillHolds } from './ledger.ts';
import type { Parsed } from './parse.ts';
import { viewOf, type Head } from './views.ts';
import { NO_OWN_WORDS, speaks } from './words.ts';

/** Checks that the sender may give this command now, then decides it or puts it to a vote. */
export function decideAsSender(play: Decision, head: Head, parsed: Parsed): Refusal | undefined {
  const { command, faces } = parsed;
  const { seat } = play.actor;
  if (seat !== null && !play.table.seats[seat]) {
    return refuse('no_seat', 'You have no seat at this table.', 'forbidden');
  }
  if (faces && !play.table.settings.physicalDice) {
    return refuse('real_dice_off', 'This table does not allow typed-in dice.', 'forbidden');
  }
  if (borrowsSecretPicture(play, head, command)) return NO_SUCH_PICTURE;

  const definition = TABLE_COMMANDS.get(command.type);
  if (!definition) return decideGameCommand(play, head, parsed);

  const denied = checkAccess(play.table, play.actor, definition.access);
  if (denied) return denied;
  if (definition.speaks?.({ ...command }) && isMuted(play)) return MUTED;

  const ruling = definition.ruling?.(play, { ...command });
  return ruling ? propose(play, command, ruling) : play.carryOut(command);
}

/** As a player's portrait, it would be served to everybody. */
function borrowsSecretPicture({ actor, game }: Decision, head: Head, command: Command): boolean {
  if (actor.gm) return false;

  const audience = actor.seat ?? 'public';
  return [...picturesIn(game, schemaOfCommand(game, command), command)].some(
    (picture) =>
      showsPicture(game, head.gm, picture) && !showsPicture(game, viewOf(head, audience), picture),
  );
}

function decideGameCommand(play: Decision, head: Head, parsed: Parsed): Refusal | undefined {
  const { command, step } = parsed;
  const { actor, game, table } = play;
  const seen = (actor.gm ? head.gm : head.public).game;
  const ruling = actor.gm ? undefined : game.ruling(seen, command, actor);

  if (command.by !== undefined) {
    const mover = seen.characters[command.by];
    if (!mover) return NO_SUCH_CHARACTER;
    if (!ruling && !controls(actor, mover)) {
      return refuse('not_your_character', `${mover.name} is not yours to play.`, 'forbidden');
    }
    if (step === undefined) {
      return refuse(
        'step_missing',
        'A move names its step. Take the command from the list of actions.',
        'invalid',
      );
    }
    if (!stillHolds(head.session.ledger.steps, step, mover.id)) {
      return refuse(
        'move_too_late',
        `That move came too late: ${mover.name} has moved on since.`,
        'stale',
      );
    }
    if (blocksMoves(table.paused, actor)) return refuse('paused', 'The game is paused.');
  }
  if (isMuted(play) && speaks(game, seen, command, actor)) return NO_OWN_WORDS;

  return ruling ? propose(play, command, ruling) : play.carryOut(command);
}
