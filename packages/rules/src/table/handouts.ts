import { id, LIMITS, picture, refuse, stored, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Narration } from '../game/game.ts';
import { isErased, passagesIn, plain } from '../game/passages.ts';
import { command, event, news, type TablePlay } from './define.ts';
import { findPage, NO_SUCH_PAGE, pageText, pageTitle } from './pages.ts';
import { isMuted, MUTED, NO_SUCH_SEAT } from './seats.ts';
import { readers, type Page } from './state.ts';

const to = z.union([z.literal('all'), z.array(id).min(1).max(LIMITS.seats)]).default('all');

/** Its words are a copy, so the feed keeps a handout as it read when it was given. */
const handout = z.object({
  id,
  /** The row that announces it. */
  key: z.string(),
  title: stored.passage,
  text: stored.passage,
  picture: picture.optional(),
  /** Those who get it now. */
  to: readers,
});
type Handout = z.infer<typeof handout>;

export const handoutGiven = event(
  'handout.given',
  { handout },
  {
    table({ pages }, { handout: { key, to, ...contents } }) {
      const passages = passagesIn(contents).map(({ id }) => id);
      const { picture } = contents;
      const giving = { key, to, passages, ...(picture && { picture }) };
      const page = pages[contents.id];
      if (page?.given) {
        page.given.push(giving);
        page.readers = to === 'all' || page.readers === 'all' ? 'all' : [...page.readers, ...to];
        return;
      }
      // Nothing of its draft stays, not even its place among the pages.
      delete pages[contents.id];
      pages[contents.id] = { ...contents, kind: 'handout', readers: to, given: [giving] };
    },
    narrate: ({ handout: { title, text, picture, to } }) => ({
      ...announce(title),
      ...(text !== '' && { body: text }),
      ...(picture && { picture }),
      ...(to !== 'all' && { secret: true }),
    }),
    seenBy: ({ handout }) => handout.to,
  },
);

export function announce(title: string): Narration {
  return news(isErased(title) ? title : `A handout: ${title}`);
}

export const handoutEvents = [handoutGiven];

export const handoutCommands = [
  command(
    'handout.give',
    { title: pageTitle, text: pageText.default(''), picture: picture.optional(), to },
    {
      access: 'gm-or-all',
      decide: (play, { type, ...handout }) => give(play, { id: play.newId(), ...handout }),
    },
  ),
  command(
    'page.give',
    { id, to },
    { access: 'gm-or-all', decide: (play, { id, to }) => givePage(play, id, to) },
  ),
];

/** Hands out a drafted handout, or one that some have already to more of the table. */
export function givePage(play: TablePlay, id: Id, to: Page['readers']): Refusal | undefined {
  const page = findPage(play, id);
  if (!page) return NO_SUCH_PAGE;
  if (page.kind !== 'handout') {
    return refuse('page_not_handout', 'That page is no handout. Share it instead.');
  }

  const holders = page.given ? page.readers : [];
  if (holders === 'all') return undefined;
  const lacking = to === 'all' ? to : [...new Set(to)].filter((seat) => !holders.includes(seat));
  if (lacking.length === 0) return undefined;

  const [title, text] = [play.passage(plain(page.title)), play.passage(plain(page.text, ''))];
  return give(play, {
    id,
    title,
    text,
    ...(page.picture && { picture: page.picture }),
    to: lacking,
  });
}

function give(play: TablePlay, handout: Omit<Handout, 'key'>): Refusal | undefined {
  if (isMuted(play)) return MUTED;

  const { seats, pages, hasGm } = play.table;
  if (handout.to !== 'all') {
    if (!hasGm) return refuse('table_has_no_gm', 'Without a GM, a handout goes to everybody.');
    if (handout.to.some((seat) => !seats[seat])) return NO_SUCH_SEAT;
  }
  const others = Object.values(pages).filter(({ id, given }) => given && id !== handout.id);
  if (others.length >= LIMITS.handouts) {
    return refuse(
      'too_many_handouts',
      `A table holds ${LIMITS.handouts} handouts. Take one out first.`,
      'limit',
    );
  }
  play.emit(handoutGiven.of({ handout: { ...handout, key: play.key } }));
}
