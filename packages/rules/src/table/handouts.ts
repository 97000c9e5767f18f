import { holding, id, LIMITS, name, picture, refuse, stored, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { isErased, plain, tagged } from '../game/passages.ts';
import { command, event, news } from './define.ts';
import { isMuted, MUTED, NO_SUCH_SEAT } from './seats.ts';
import { handout } from './state.ts';

/** The notes are one passage that is edited, so that a save replaces them in the store. */
export const NOTES = 'notes';

const document = text(LIMITS.document);
const contents = {
  title: holding('passage', name),
  text: holding('passage', document).default(''),
  picture: picture.optional(),
  to: z.union([z.literal('all'), z.array(id).min(1).max(LIMITS.seats)]).default('all'),
};

export const notesWritten = event(
  'notes.written',
  { text: stored.passage },
  { table: (table, { text }) => void (table.notes = text) },
);

export const handoutGiven = event(
  'handout.given',
  { handout },
  {
    table: (table, { handout }) => void (table.handouts[handout.id] = handout),
    narrate: ({ handout: { title, text, picture, to } }) => ({
      ...news(isErased(title) ? title : `A handout: ${title}`),
      ...(text !== '' && { detail: plain(text).split('\n') }),
      ...(picture && { picture }),
      ...(to !== 'all' && { secret: true }),
    }),
    seenBy: ({ handout }) => handout.to,
  },
);

/** What the GM writes down: private notes, and handouts for some or all. */
export const handoutEvents = [notesWritten, handoutGiven];

export const handoutCommands = [
  command(
    'notes.write',
    // `base` is the text that the sender means to replace.
    { text: document, base: document.optional() },
    {
      access: 'gm',
      decide(play, { text, base }) {
        if (base !== undefined && base !== plain(play.table.notes, '')) {
          return refuse('edit_conflict', 'The notes have changed meanwhile.', 'stale');
        }
        play.emit(notesWritten.of({ text: tagged({ id: NOTES, text }) }));
      },
    },
  ),
  command('handout.give', contents, {
    access: 'gm-or-all',
    decide(play, { type, ...handout }) {
      if (isMuted(play)) return MUTED;

      const { seats, handouts, hasGm } = play.table;
      if (handout.to !== 'all') {
        if (!hasGm) return refuse('table_has_no_gm', 'Without a GM, a handout goes to everybody.');
        if (handout.to.some((seat) => !seats[seat])) return NO_SUCH_SEAT;
      }
      if (Object.keys(handouts).length >= LIMITS.handouts) {
        return refuse(
          'too_many_handouts',
          `A table holds ${LIMITS.handouts} handouts. Take one out first.`,
          'limit',
        );
      }
      play.emit(handoutGiven.of({ handout: { id: play.newId(), key: play.key, ...handout } }));
    },
  }),
];
