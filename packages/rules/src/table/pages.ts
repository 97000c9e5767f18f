import { holding, id, LIMITS, name, picture, refuse, stored, text } from '@roundkeeper/protocol';
import type { Id, Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { applyEdit, isSame } from '../game/edit.ts';
import { mergeText } from '../game/merge-text.ts';
import { plain, tagged } from '../game/passages.ts';
import { command, event, onlySender, type TablePlay } from './define.ts';
import { sizeOfCut, withLinesCut } from './page-cuts.ts';
import { GM_NOTES, mayEditPage, mayManagePage } from './page-rights.ts';
import { checkAccess, isMuted, MUTED } from './seats.ts';
import { audienceOf, maySee, page, type Page } from './state.ts';

const REWRITTEN = 'page.';

export const NO_SUCH_PAGE = refuse('no_such_page', 'There is no such page.', 'not_found');
export const NOT_YOUR_PAGE = refuse(
  'not_your_page',
  'Only its writer or the GM can do that to this page.',
  'forbidden',
);

export const pageTitle = holding('passage', name);
export const pageText = holding('passage', text(LIMITS.document));
const writing = z.strictObject({ title: pageTitle, text: pageText });

/** A page as it is to be saved, with no tags in its words. */
type Saved = Omit<Page, 'saved' | 'given'>;

export const pageSaved = event(
  'page.saved',
  { page: page.omit({ given: true }) },
  {
    table(table, { page }) {
      const given = table.pages[page.id]?.given;
      table.pages[page.id] = given ? { ...page, given } : page;
    },
  },
);

export const pageEvents = [pageSaved];

export const pageCommands = [
  command(
    'page.put',
    {
      id: id.optional().describe('The page to edit. Without it, a page is made.'),
      title: pageTitle.optional(),
      text: pageText.optional(),
      secret: z.boolean().optional().describe('Only its writer and the GM read it.'),
      picture: picture.nullable().optional(),
      kind: page.shape.kind.unwrap().exclude(['recap']).optional(),
      base: z
        .strictObject({ title: stored.passage.max(LIMITS.name), text: pageText })
        .optional()
        .describe('The page as it read when the edit began.'),
    },
    {
      access: 'seat',
      decide(play, { type, id, ...fields }) {
        const put = plain(fields);
        return id === undefined ? createPage(play, put) : editPage(play, id, put);
      },
    },
  ),
  command(
    'notes.write',
    // `base` is the text that the sender means to replace.
    { text: text(LIMITS.document), base: text(LIMITS.document).optional() },
    {
      access: 'gm',
      decide(play, { text, base }) {
        const notes = play.table.pages[GM_NOTES.id];
        if (base !== undefined && base !== plain(notes?.text ?? '', '')) {
          return refuse('edit_conflict', 'The notes have changed meanwhile.', 'stale');
        }
        const page = notes ? asSaved(notes) : GM_NOTES;
        play.emit(savingOf({ ...page, text, readers: [] }, play.key));
      },
    },
  ),
];

interface Put {
  title?: string | undefined;
  text?: string | undefined;
  secret?: boolean | undefined;
  picture?: Id | null | undefined;
  kind?: Page['kind'];
  base?: z.infer<typeof writing> | undefined;
}

function createPage(play: TablePlay, put: Put): Refusal | undefined {
  const { title, text = '', picture, kind, secret = kind === 'handout' } = put;
  if (title === undefined || put.base) {
    const fault = put.base ? 'An edit needs the id of its page.' : 'A new page needs a title.';
    return refuse('page_incomplete', fault, 'invalid');
  }
  if (kind === 'handout') {
    const denied = checkAccess(play.table, play.actor, 'gm-or-all');
    if (denied ?? !secret) return denied ?? HANDOUT_IS_GIVEN;
  }
  if (!secret && isMuted(play)) return MUTED;

  const [author] = onlySender(play);
  return addPage(play, {
    id: play.newId(),
    title,
    text,
    readers: secret ? onlySender(play) : 'all',
    ...(author && { author }),
    ...(kind && { kind }),
    ...(picture && { picture }),
  });
}

export function addPage(play: TablePlay, page: Saved): Refusal | undefined {
  // Only its writer's own pages count, or a refusal would tell of other people's secrets.
  const pages = Object.values(play.table.pages);
  const own = pages.filter(({ author, given }) => author === page.author && !given);
  const most = page.author === undefined ? LIMITS.pagesOfGm : LIMITS.pagesPerSeat;
  if (own.length >= most) return tooManyPages(`You can have ${most} pages`);
  return addToJournal(play, page);
}

function addToJournal(play: TablePlay, page: Saved): Refusal | undefined {
  const isFull = Object.keys(play.table.pages).length >= LIMITS.pages;
  if (isFull) return tooManyPages(`A journal holds ${LIMITS.pages} pages`);

  play.emit(savingOf(page, play.key));
}

function editPage(play: TablePlay, id: Id, put: Put): Refusal | undefined {
  const found = findPage(play, id);
  if (!found) return NO_SUCH_PAGE;
  if (!mayEditPage(play.actor, found)) return NOT_YOUR_PAGE;

  const { picture: pictureWas, ...was } = asSaved(found);
  const wasSecret = was.readers !== 'all';
  const { secret = wasSecret, kind = was.kind, picture = pictureWas } = put;
  if (kind !== was.kind) {
    return refuse('page_kind_fixed', 'A page stays the kind that it was made as.', 'invalid');
  }
  if (secret !== wasSecret && kind === 'handout') return HANDOUT_IS_GIVEN;
  if (secret && kind === 'recap') return refuse('recap_is_shared', 'A recap is for everybody.');
  if (secret !== wasSecret && !mayManagePage(play.actor, was)) return NOT_YOUR_PAGE;
  if (!secret && isMuted(play)) return MUTED;

  const current = { title: was.title, text: was.text };
  const { title, text } = put.base ?? current;
  const edited = { title: put.title ?? title, text: put.text ?? text };
  const { data, refusal } = applyEdit(writing, put.base, edited, current, mergeText);
  if (refusal) return refusal;

  const page: Saved = { ...was, ...data, ...(picture && { picture }) };
  if (secret !== wasSecret) page.readers = secret ? (was.author ? [was.author] : []) : 'all';
  if (isSame(page, asSaved(found))) return;

  const isOthers = !was.kind && !mayManagePage(play.actor, was);
  const uncut = isOthers ? withLinesCut(was.uncut || was.text, was.text, page.text) : '';
  const cut = sizeOfCut(uncut, page.text);
  if (cut === 'small') page.uncut = uncut;
  else if (was.uncut) page.uncut = '';

  play.emit(savingOf(page, play.key));
  if (cut !== 'large') return;
  if (uncut.length <= LIMITS.document) return leaveCopy(play, was, uncut);
  return leaveCopy(play, was, was.uncut ?? '') ?? leaveCopy(play, was, was.text);
}

/**
 * Anybody may write in a shared page and only its latest text is stored. The copy may be more than
 * its writer has room for, since to refuse the cut would tell of their secret pages.
 */
function leaveCopy(play: TablePlay, { title, author }: Saved, text: string): Refusal | undefined {
  return addToJournal(play, {
    id: play.newId(),
    title: `Before a cut: ${title}`
      .slice(0, LIMITS.name)
      .replace(/\p{Surrogate}$/u, '')
      .trim(),
    text,
    readers: author ? [author] : [],
    ...(author && { author }),
  });
}

const HANDOUT_IS_GIVEN = refuse(
  'handout_is_given',
  'A handout is secret until it is handed out, and then stays with those who have it.',
);

function tooManyPages(limit: string): Refusal {
  return refuse('too_many_pages', `${limit}. Delete one first.`, 'limit');
}

/** A page that the sender may not read is one that does not exist. */
export function findPage({ table, actor }: TablePlay, id: Id): Page | undefined {
  const page = table.pages[id];
  const audience = actor.gm ? 'gm' : audienceOf(table.seats[actor.seat ?? '']);
  return page && maySee(audience, page.readers) ? page : undefined;
}

export function asSaved({ saved, given, ...page }: Page): Saved {
  return plain(page, '');
}

/*
 * Each save replaces a page's passages in the store, so its old rows read as its latest words. A
 * process that is catching up publishes from old rows, which is why what is written in secret goes
 * into other passages than what is written for all.
 */
function passageId(page: Id, isShared: boolean, field: 'title' | 'text' | 'uncut'): string {
  return `${REWRITTEN}${page}.${isShared ? 'shared' : 'secret'}.${field}`;
}

/** Whether each row that holds this passage writes it anew. */
export function isRewritten(passage: string): boolean {
  return passage.startsWith(REWRITTEN);
}

/** The event that saves a page in the row with this key. */
export function savingOf(page: Saved, saved: string): ReturnType<typeof pageSaved.of> {
  const tag = (field: 'title' | 'text') =>
    tagged({ id: passageId(page.id, page.readers === 'all', field), text: page[field] });
  const uncut = page.uncut !== undefined && {
    uncut: tagged({ id: passageId(page.id, true, 'uncut'), text: page.uncut }),
  };
  return pageSaved.of({
    page: { ...page, title: tag('title'), text: tag('text'), ...uncut, saved },
  });
}

/** Every passage in which a page's words may lie. */
export function passagesOfPage({ id, uncut, given = [] }: Page): string[] {
  const own = [true, false].flatMap((isShared) => [
    passageId(id, isShared, 'title'),
    passageId(id, isShared, 'text'),
  ]);
  if (uncut !== undefined) own.push(passageId(id, true, 'uncut'));
  return [...given.flatMap(({ passages }) => passages), ...own];
}
