import { LIMITS, id, name, refuse, roll, text, words } from '@roundkeeper/protocol';
import * as z from 'zod';
import { rollNotation } from '../dice/index.ts';
import { controls } from '../game/character.ts';
import { NO_SUCH_CHARACTER, publicCharacter } from './characters.ts';
import { command, event, onlySender, seenBy } from './define.ts';
import { MUTED, NO_SUCH_SEAT, isMuted } from './seats.ts';

const message = words(LIMITS.message);
const storedMessage = text(LIMITS.message);

export const chatEvents = [
  event(
    'chat.said',
    { speaker: name, as: id.optional(), text: storedMessage, seenBy },
    {
      narrate: ({ speaker, as, text }) => ({ kind: 'chat', text, speaker, ...(as && { by: as }) }),
      seenBy: (event) => event.seenBy,
    },
  ),
  event(
    'chat.whispered',
    { speaker: name, listener: name, seat: id, text: storedMessage },
    {
      narrate: ({ speaker, listener, text }) => ({
        kind: 'whisper',
        text,
        speaker: `${speaker} to ${listener}`,
        secret: true,
      }),
      seenBy: ({ seat }) => [seat],
    },
  ),
  event(
    'dice.rolled',
    {
      speaker: name,
      formula: z.string(),
      comment: z.string(),
      total: z.number(),
      rolls: z.array(roll),
      detail: z.array(z.string()),
      seenBy,
    },
    {
      narrate({ speaker, formula, comment, total, rolls, detail, seenBy }) {
        const purpose = comment === '' ? '' : ` (${comment})`;
        const secret = seenBy !== 'all';
        const text = `${speaker} ${secret ? 'secretly ' : ''}rolls ${formula}${purpose}: ${total}`;
        return { kind: 'roll', text, formula, total, rolls, detail, ...(secret && { secret }) };
      },
      seenBy: (event) => event.seenBy,
    },
  ),
];

export const chatCommands = [
  command(
    'chat.say',
    { text: message, as: id.optional() },
    {
      access: 'seat',
      decide(play, { text, as }) {
        if (isMuted(play)) return MUTED;

        const seenBy = play.table.settings.spectatorChat ? 'all' : 'seats';
        if (as === undefined) {
          return void play.emit({ type: 'chat.said', speaker: play.sender, text, seenBy });
        }

        const character = publicCharacter(play, as);
        if (!character) return NO_SUCH_CHARACTER;
        if (!controls(play.actor, character)) {
          return refuse(`You cannot speak for ${character.name}.`, 'forbidden');
        }
        play.emit({ type: 'chat.said', speaker: character.name, as, text, seenBy });
      },
    },
  ),
  command(
    'chat.whisper',
    { text: message, to: id.optional() },
    {
      access: 'seat',
      decide(play, { text, to }) {
        const { actor, table, sender: speaker } = play;
        if (!table.hasGm) return refuse('Whispers run to and from a GM, and this table has none.');

        const addressee = table.seats[to ?? ''];
        if (to !== undefined && !addressee) return NO_SUCH_SEAT;

        const player = actor.gm ? addressee : table.seats[actor.seat ?? ''];
        if (!player) return refuse('Say which player the whisper is for.', 'invalid');
        if (!actor.gm && addressee?.gm === false) {
          return refuse('Players can whisper only to the GM.', 'forbidden');
        }

        const listener = actor.gm ? player.name : 'the GM';
        play.emit({ type: 'chat.whispered', speaker, listener, seat: player.id, text });
      },
    },
  ),
  command(
    'dice.roll',
    { notation: words(LIMITS.line), secret: z.boolean().default(false) },
    {
      access: 'seat',
      decide(play, { notation, secret }) {
        if (isMuted(play)) return MUTED;
        if (secret && !play.table.hasGm) {
          return refuse('A secret roll is shown to the GM, and this table has none.');
        }

        const result = rollNotation(notation, play.dice, secret);
        if ('code' in result) return result;

        const seenBy = secret ? onlySender(play) : 'all';
        play.emit({ type: 'dice.rolled', speaker: play.sender, ...result, seenBy });
      },
    },
  ),
];
