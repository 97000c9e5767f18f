import { id, LIMITS, name, refuse, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { controls, NO_SUCH_CHARACTER, type Character } from '../game/character.ts';
import { command, event, news, onlySender, type TablePlay } from './define.ts';
import { NO_SUCH_SEAT, seatAt } from './seats.ts';
import { seenBy } from './state.ts';

export const stepTaken = event('step.taken', { by: id }, {});

export const characterNumbered = event(
  'character.numbered',
  { upTo: z.int().positive() },
  { table: (table, { upTo }) => void (table.numbered.characters = upTo) },
);

const characterAssigned = event(
  'character.assigned',
  { character: id, name, seat: id.nullable(), player: name.nullable(), seenBy },
  {
    board(board, event) {
      const character = board.characters[event.character];
      if (character) character.owner = event.seat;
    },
    narrate: ({ name, player }) =>
      news(player === null ? `${name} has no player now.` : `${player} plays ${name}.`),
    seenBy: (event) => event.seenBy,
  },
);

export const characterEvents = [stepTaken, characterNumbered, characterAssigned];

export const characterCommands = [
  command(
    'character.assign',
    { character: id, seat: id.nullable() },
    {
      access: 'seat',
      decide(play, { character, seat }) {
        const inPublic = publicCharacter(play, character);
        const found = play.actor.gm ? play.state.characters[character] : inPublic;
        if (!found) return NO_SUCH_CHARACTER;
        if (!controls(play.actor, found)) {
          return refuse(
            'not_your_character',
            `${found.name} is not yours to hand over.`,
            'forbidden',
          );
        }

        const player = seat === null ? null : seatAt(play.table, seat)?.name;
        if (player === undefined) return NO_SUCH_SEAT;
        if (!inPublic && seat !== null) {
          return refuse('character_hidden', `Reveal ${found.name} first.`);
        }
        if (seat !== null && !play.actor.gm && playsTheMost(play, seat)) {
          return refuse(
            'too_many_own_characters',
            `${player} plays ${LIMITS.charactersPerSeat} characters already.`,
            'limit',
          );
        }

        const seenBy = inPublic ? 'all' : onlySender(play);
        play.emit(characterAssigned.of({ character, name: found.name, seat, player, seenBy }));
      },
    },
  ),
];

export function publicCharacter(play: TablePlay, id: Id): Character | undefined {
  return play.game.view(play.state, 'public').characters[id];
}

function playsTheMost({ state }: TablePlay, seat: Id): boolean {
  const played = Object.values(state.characters).filter(({ owner }) => owner === seat);
  return played.length >= LIMITS.charactersPerSeat;
}
