import { id, LIMITS, refuse, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { ERASED, plain } from '../game/passages.ts';
import { command, event, news, type TablePlay } from './define.ts';
import { addPage, asSaved, pageText, savingOf } from './pages.ts';
import { quotationsOf } from './quotations.ts';
import { draftRecap, spellingsOf } from './recap.ts';
import { isMuted, MUTED } from './seats.ts';
import { mentionsOf } from './words.ts';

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

/** Words that are being taken out, and what stands in their place. */
export interface Withdrawn {
  was: string;
  now: string;
  /** A few words go only from a recap that holds this line: in any other they are the GM's own. */
  quotedAs?: string;
}

/** A recap is plain text that the GM edits, so no tag leads to what it quotes. */
export function withdrawFromRecaps(play: TablePlay, words: Withdrawn[]): void {
  const recaps = Object.values(play.table.pages).filter(({ kind }) => kind === 'recap');
  const withoutQuotations = quotationsOf(words.map(({ was }) => was));

  for (const recap of recaps.map(asSaved)) {
    const replacements = new Map(
      words
        .filter(({ quotedAs = '' }) => recap.text.includes(quotedAs))
        .flatMap(({ was, now }) => spellingsOf(was).map((spelling) => [spelling, now] as const))
        .filter(([spelling]) => spelling !== '' && recap.text.includes(spelling)),
    );

    const mentions = replacements.size > 0 ? mentionsOf([...replacements.keys()]) : undefined;
    const without = (now: (was: string) => string) =>
      withoutQuotations(mentions ? recap.text.replace(mentions, now) : recap.text, ERASED);

    const replaced = without((was) => replacements.get(was) ?? was);
    // A page that outgrew its limit could not be edited again.
    const text = replaced.length > LIMITS.document ? without(() => '…') : replaced;
    if (text !== recap.text) play.emit(savingOf({ ...recap, text }, play.key));
  }
}
