import { id, refuse, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { plain } from '../game/passages.ts';
import { command, event, news } from './define.ts';
import { addPage, pageText } from './pages.ts';
import { draftRecap } from './recap.ts';
import { isMuted, MUTED } from './seats.ts';

/** Its recap is the very passage of its page, so the feed reads as the page was last edited. */
export const eveningEnded = event(
  'evening.ended',
  { number: z.int().positive(), page: id, recap: stored.passage },
  {
    table: (table, { number }) => void (table.evenings = number),
    narrate: ({ number, page, recap }) => ({
      ...news(`Evening ${number} ends`),
      ...(plain(recap, '') !== '' && { body: recap }),
      milestone: 'evening',
      page,
    }),
  },
);

export const eveningEvents = [eveningEnded];

export const eveningCommands = [
  command(
    'evening.end',
    {
      recap: pageText.optional().describe('Without it, one is drafted.'),
      evening: z.int().optional().describe('Its number, so that it cannot be ended twice.'),
    },
    {
      access: 'gm-or-all',
      readsEvening: ({ recap }) => recap === undefined,
      decide(play, { recap, evening }) {
        if (isMuted(play)) return MUTED;

        const number = (play.table.evenings ?? 0) + 1;
        if (evening !== undefined && evening !== number) {
          return refuse('other_evening', `It is evening ${number} now, not ${evening}.`, 'stale');
        }

        const text = recap === undefined ? draftRecap(play.evening()) : plain(recap, '');
        const id = play.newId();
        const title = `Evening ${number}`;
        const refusal = addPage(play, { id, kind: 'recap', title, text, readers: 'all' });
        const page = play.table.pages[id];
        if (!page) return refusal;

        play.emit(eveningEnded.of({ number, page: id, recap: page.text }));
      },
    },
  ),
];
