import {
  holding,
  id,
  isRefusal,
  LIMITS,
  name,
  picture,
  refuse,
  roll,
  stored,
  words,
  type Id,
  type Refusal,
} from '@roundkeeper/protocol';
import * as z from 'zod';
import { rollNotation } from '../dice/index.ts';
import { controls, NO_SUCH_CHARACTER } from '../game/character.ts';
import { plain } from '../game/passages.ts';
import { publicCharacter } from './characters.ts';
import { command, event, onlySender, type TablePlay } from './define.ts';
import { namesake, soundsOfficial, TABLE_NAMES } from './names.ts';
import { personKnownTo } from './people.ts';
import { MUTED, NO_SUCH_SEAT, isMuted, seatAt, seatsOf } from './seats.ts';
import { seenBy } from './state.ts';

const message = holding('passage', words(LIMITS.message));
/** Set if the sender was a GM at the time. */
const gm = z.literal(true).optional();

export const chatSaid = event(
  'chat.said',
  // `player` is who spoke for a character that could be taken for somebody else.
  {
    speaker: name,
    gm,
    as: id.optional(),
    portrait: picture.optional(),
    player: name.optional(),
    text: stored.passage,
    seenBy,
  },
  {
    narrate: ({ speaker, gm, as, portrait, player, text }) => ({
      kind: 'chat',
      text,
      speaker: player === undefined ? speaker : `${speaker} (played by ${player})`,
      ...(gm && { gm }),
      ...(as && { by: as }),
      ...(portrait && { picture: portrait }),
    }),
    seenBy: (event) => event.seenBy,
  },
);

export const chatWhispered = event(
  'chat.whispered',
  // `seat` is the player at one end. If there is one at each, `from` is the speaker.
  { speaker: name, gm, listener: name, seat: id, from: id.optional(), text: stored.passage },
  {
    narrate: ({ speaker, gm, listener, from, text }) => ({
      kind: 'whisper',
      text,
      speaker: `${speaker} to ${listener}`,
      ...(gm && { gm }),
      ...(from && { betweenPlayers: true }),
      secret: true,
    }),
    seenBy: ({ seat, from }) => (from ? [seat, from] : [seat]),
  },
);

export const diceRolled = event(
  'dice.rolled',
  {
    speaker: name,
    gm,
    formula: z.string(),
    comment: stored.passage,
    /** The chat was closed to spectators, and a comment is chat. */
    commentForSeats: z.literal(true).optional(),
    total: z.number(),
    rolls: z.array(roll),
    detail: z.array(z.string()),
    seenBy,
  },
  {
    narrate({ speaker, gm, formula, comment, total, rolls, detail, seenBy }) {
      const purpose = plain(comment, '') === '' ? '' : ` (${comment})`;
      const secret = seenBy !== 'all';
      const text = `${speaker} ${secret ? 'secretly ' : ''}rolls ${formula}${purpose}: ${total}`;
      const marks = { ...(gm && { gm }), ...(secret && { secret }) };
      return { kind: 'roll', text, formula, total, rolls, detail, ...marks };
    },
    forSpectators: (event) => (event.commentForSeats ? { ...event, comment: '' } : undefined),
    seenBy: (event) => event.seenBy,
  },
);

export const chatEvents = [chatSaid, chatWhispered, diceRolled];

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
          return void play.emit(chatSaid.of({ ...signature(play), text, seenBy }));
        }

        const voice = voiceOf(play, as);
        if (isRefusal(voice)) return voice;
        const player = isMistakable(play, voice.speaker) && { player: play.sender };
        play.emit(chatSaid.of({ ...signature(play), ...voice, ...player, as, text, seenBy }));
      },
    },
  ),
  command(
    'chat.whisper',
    { text: message, to: id.optional() },
    {
      access: 'seat',
      decide(play, { text, to }) {
        const { actor, table } = play;
        if (!table.hasGm) return refuse('table_has_no_gm', 'A table without a GM has no whispers.');

        const addressee = seatAt(table, to ?? null);
        if (to !== undefined && !addressee) return NO_SUCH_SEAT;

        const whisper = { ...signature(play), text };
        if (actor.gm || actor.seat === null) {
          if (!addressee) {
            return refuse('listener_missing', 'Say which player the whisper is for.', 'invalid');
          }
          return void play.emit(
            chatWhispered.of({ ...whisper, listener: addressee.name, seat: addressee.id }),
          );
        }
        if (!addressee || addressee.gm) {
          return void play.emit(
            chatWhispered.of({ ...whisper, listener: TABLE_NAMES.anyGm, seat: actor.seat }),
          );
        }

        if (addressee.id === actor.seat) {
          return refuse('whisper_to_self', 'That whisper is to yourself.', 'invalid');
        }
        if (isMuted(play)) {
          return refuse('muted', 'You are muted, and can whisper only to the GM.', 'forbidden');
        }
        play.emit(
          chatWhispered.of({
            ...whisper,
            listener: addressee.name,
            seat: addressee.id,
            from: actor.seat,
          }),
        );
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
          return refuse(
            'table_has_no_gm',
            'A secret roll is shown to the GM, and this table has none.',
          );
        }

        const result = rollNotation(notation, play.dice, secret);
        if ('code' in result) return result;

        const seenBy = secret ? onlySender(play) : 'all';
        const commentForSeats = result.comment !== '' && !play.table.settings.spectatorChat;
        play.emit(
          diceRolled.of({
            ...signature(play),
            ...result,
            comment: play.passage(result.comment),
            ...(commentForSeats && { commentForSeats }),
            seenBy,
          }),
        );
      },
    },
  ),
];

function signature({ sender, actor }: TablePlay): { speaker: string; gm?: true } {
  return { speaker: sender, ...(actor.gm && { gm: true }) };
}

/** A person is in no player's view, so their face goes with their words. */
function voiceOf(play: TablePlay, as: Id): { speaker: string; portrait?: Id } | Refusal {
  const person = personKnownTo(play, as);
  if (person)
    return { speaker: person.name, ...(person.portrait && { portrait: person.portrait }) };

  const character = publicCharacter(play, as);
  if (!character) return NO_SUCH_CHARACTER;
  if (controls(play.actor, character)) return { speaker: character.name };
  return refuse('not_your_character', `You cannot speak for ${character.name}.`, 'forbidden');
}

/** Whether words under this name could be taken for those of somebody other than the sender. */
function isMistakable({ table, actor }: TablePlay, name: string): boolean {
  const others = seatsOf(table).filter(({ id }) => id !== actor.seat);
  return namesake(name, others) !== undefined || (!actor.gm && soundsOfficial(name));
}
