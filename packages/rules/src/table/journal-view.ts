import type { Id } from '@roundkeeper/protocol';
import { memoize } from '../game/memoize.ts';
import { plain } from '../game/passages.ts';
import { GM_NOTES } from './page-rights.ts';
import { maySee, type Audience, type Page, type Table } from './state.ts';

export interface PageView extends Omit<Page, 'readers' | 'given'> {
  /** Not everybody can read it. */
  secret?: true;
  /** Of a handout that has been given: the id of its feed entry and, for the GM, whom it went to. */
  key?: string;
  to?: Page['readers'];
}

export type HandoutView = Pick<PageView, 'id' | 'key' | 'title' | 'text' | 'picture' | 'to'>;

export interface JournalView {
  pages: Record<Id, PageView>;
  /** How many lines are pinned. The feed has the lines themselves. */
  pins: number;
  /** The handouts among the pages and, for the GM, the notes, where release 1.0.0 had them. */
  handouts: Record<Id, HandoutView>;
  notes?: string;
}

export function journalView(table: Table, audience: Audience): JournalView {
  const pins = table.pins.filter(({ seenBy }) => maySee(audience, seenBy)).length;
  const made = pagesByAudience(table.pages);
  const pages = made.get(audience) ?? pagesFor(table.pages, audience);
  made.set(audience, pages);
  return { ...pages, pins };
}

/** Whether a seat sees more of the journal than the public does. */
export function hasOwnJournal({ pages, pins }: Table, seat: Id): boolean {
  return (
    Object.values(pages).some(({ readers }) => readers !== 'all' && maySee(seat, readers)) ||
    pins.some(({ seenBy }) => seenBy !== 'all' && maySee(seat, seenBy))
  );
}

type Pages = Omit<JournalView, 'pins'>;

const pagesByAudience = memoize<Table['pages'], Map<Audience, Pages>>(() => new Map());
const viewsByAudience = memoize<Page, Map<Audience, PageView>>(() => new Map());

function pagesFor(all: Table['pages'], audience: Audience): Pages {
  const view: Pages = { pages: {}, handouts: {} };

  for (const page of Object.values(all)) {
    if (!maySee(audience, page.readers)) continue;
    const seen = viewsByAudience(page).get(audience) ?? pageView(page, audience);
    viewsByAudience(page).set(audience, seen);

    const { id, key, title, text, picture, to } = seen;
    view.pages[id] = seen;
    if (key) view.handouts[id] = { id, key, title, text, picture, ...(to && { to }) };
  }
  if (audience === 'gm') view.notes = view.pages[GM_NOTES.id]?.text ?? '';
  return view;
}

function pageView(page: Page, audience: Audience): PageView {
  const { id, title, text, picture, kind, author, saved, readers, given } = page;
  const key = given?.findLast(({ to }) => maySee(audience, to))?.key;
  return {
    ...plain({ id, title, text }, ''),
    ...(picture && { picture }),
    ...(kind && { kind }),
    ...(author && { author }),
    ...(saved && { saved }),
    ...(readers !== 'all' && { secret: true }),
    ...(key && { key }),
    ...(key && audience === 'gm' && { to: readers }),
  };
}
