import {
  LIMITS,
  id,
  name,
  refuse,
  words,
  type EntryWord,
  type FeedEntry,
  type Id,
} from '@roundkeeper/protocol';
import * as z from 'zod';
import { ERASED, isErased, passagesIn, plain } from '../game/passages.ts';
import {
  command,
  event,
  news,
  NO_SUCH_ENTRY,
  type Entry,
  type FoundWord,
  type TablePlay,
} from './define.ts';
import { eveningEnded } from './evenings.ts';
import { announce, handoutGiven } from './handouts.ts';
import { TABLE_NAMES } from './names.ts';
import { mayManagePage } from './page-rights.ts';
import { findPage, NO_SUCH_PAGE, NOT_YOUR_PAGE, passagesOfPage } from './pages.ts';
import { picturesIn } from './pictures.ts';
import { pinsLeftBy } from './pins.ts';
import { withdrawEntryFromRecaps, withdrawFromRecaps } from './recap-erasure.ts';
import { lineOf } from './recap.ts';
import { checkAccess } from './seats.ts';
import { seenBy, type Page, type SeenBy } from './state.ts';
import { erasure, namesIn, sessionSchemaOf, withoutWords, type Erasure } from './words.ts';

const TALK: FeedEntry['kind'][] = ['chat', 'whisper', 'roll'];

const NOTHING_TO_TAKE_OUT = refuse(
  'nothing_to_take_out',
  'Only people’s own words can be taken out. Undo takes back a move.',
);

/** Nothing follows this row until the store has been cleared of the words. */
export const wordsErased = event(
  'words.erased',
  {
    speaker: name,
    ...erasure.shape,
    message: z.literal(true).optional(),
    /** The words were a page, which no entry of the feed shows. */
    page: z.literal(true).optional(),
    seenBy,
  },
  {
    replace(session, event, { game }) {
      const { table, game: state } = withoutWords(game, sessionSchemaOf(game), session, event);
      // By id, since a title that a later row erases is read as erased here too.
      const pages = Object.entries(table.pages).filter(
        ([, { title }]) => !passagesIn(title).some(({ id }) => event.passages.includes(id)),
      );
      const allStay = pages.length === Object.keys(table.pages).length;
      const given = event.names.map(({ now }) => now);
      return {
        table: {
          ...table,
          pins: pinsLeftBy(event.passages, table.pins),
          ...(!allStay && { pages: Object.fromEntries(pages) }),
          ...(given.length > 0 && { replacementNames: given.concat(table.replacementNames ?? []) }),
        },
        game: state,
      };
    },
    narrate({ speaker, message, page, seenBy }) {
      if (page)
        return seenBy === 'all' ? news(`${speaker} deleted a page of the journal.`) : undefined;
      return {
        ...news(`${speaker} took ${message ? 'a message' : 'some words'} out.`),
        revises: true,
      };
    },
    seenBy: (event) => event.seenBy,
  },
);

export const pictureRemoved = event(
  'entry.pictureRemoved',
  { picture: id, seenBy },
  {
    table(table, { picture, seenBy }) {
      if (seenBy === 'all') table.removedPictures.push(picture);
    },
  },
);

/** Taking words or a picture out. The moves stand, with their dice. */
export const removalEvents = [wordsErased, pictureRemoved];

export const removalCommands = [
  command(
    'entry.remove',
    {
      entry: words(LIMITS.commandId),
      words: z
        .array(z.int().nonnegative())
        .max(LIMITS.entryWords)
        .optional()
        .describe('The `place` of each of the entry’s words to take out. Else the `written` ones.'),
    },
    {
      access: 'keys',
      recalls: ({ entry }) => entry,
      decide(play, { entry: entryId, words: places }) {
        const entry = play.entry(entryId);
        if (!entry || isErased(entry.narration.text)) return NO_SUCH_ENTRY;

        const chosen = play
          .wordsOf(entry)
          .filter(({ place, written }) => places?.includes(place) ?? written);
        if (chosen.length === 0) return NOTHING_TO_TAKE_OUT;

        const page = pageShownBy(play, entry);
        if (page) erasePage(play, page, handoutGiven.is(entry.event) ? entry.event.handout : page);
        else erase(play, entry, chosen);
      },
    },
  ),
  command(
    'page.remove',
    { id },
    {
      access: 'seat',
      decide(play, { id }) {
        const page = findPage(play, id);
        if (!page) return NO_SUCH_PAGE;
        if (!mayManagePage(play.actor, page) && !hasKeys(play)) return NOT_YOUR_PAGE;
        erasePage(play, page);
      },
    },
  ),
  command(
    'entry.removePicture',
    {
      picture: id,
      entry: words(LIMITS.commandId)
        .optional()
        .describe('A feed entry that shows it, so that its readers are told.'),
    },
    {
      access: 'keys',
      recalls: ({ entry }) => entry,
      decide(play, { picture, entry: entryId }) {
        const { game, table, state } = play;
        const entry = entryId === undefined ? undefined : play.entry(entryId);
        const shared = Object.values(table.pages).filter(({ readers }) => readers === 'all');
        const onShow =
          (entry?.seenBy === 'all' && entry.narration.picture === picture) ||
          shared.some((page) => page.picture === picture) ||
          picturesIn(game, game.schemas.state, game.view(state, 'public')).has(picture);
        play.emit(pictureRemoved.of({ picture, seenBy: onShow ? 'all' : [] }));
      },
    },
  ),
];

function erase(play: TablePlay, entry: Entry, chosen: FoundWord[]): void {
  const passages = chosen.flatMap(({ id }) => id ?? []);
  const named = chosen.filter(({ id }) => id === undefined);
  const names = replacementsFor(play, named);

  const speaker = withoutWords(play.game, name, play.sender, { passages, names });
  const message = names.length === 0 && TALK.includes(entry.narration.kind);
  const seenBy = whoIsTold(play, entry, { passages, names });
  const renamed = names.map(({ was, now, note }) => ({
    was: plain(was),
    now: note ? ERASED : now,
  }));
  withdrawEntryFromRecaps(play, entry, chosen, renamed);
  play.emit(
    wordsErased.of({ speaker, passages, names, ...(message && { message: true }), seenBy }),
  );
}

function pageShownBy({ table }: TablePlay, { event }: Entry): Page | undefined {
  if (handoutGiven.is(event)) return table.pages[event.handout.id];
  return eveningEnded.is(event) ? table.pages[event.page] : undefined;
}

/** A page goes whole: its drafts, and each copy of it that was handed out. */
function erasePage(play: TablePlay, page: Page, asGiven: Pick<Page, 'title'> = page): void {
  const { given, kind, readers } = page;
  if (given && readers === 'all') {
    const was = plain(asGiven.title);
    withdrawFromRecaps(play, [{ was, now: ERASED, quotedAs: lineOf(announce(was)) }]);
  }

  const isInFeed = given !== undefined || kind === 'recap';
  play.emit(
    wordsErased.of({
      speaker: play.sender,
      passages: passagesOfPage(page),
      names: [],
      ...(isInFeed ? { message: true } : { page: true }),
      seenBy: readers,
    }),
  );

  // In secret, or the table would learn whether something hidden still uses it. A player's page
  // may show somebody else's old portrait, which is not the player's to erase.
  if (!hasKeys(play)) return;
  for (const picture of new Set([page, ...(given ?? [])].flatMap(({ picture }) => picture ?? []))) {
    if (!isInUse(play, picture)) play.emit(pictureRemoved.of({ picture, seenBy: [] }));
  }
}

function hasKeys({ table, actor }: TablePlay): boolean {
  return checkAccess(table, actor, 'keys') === undefined;
}

/** Each name gets one of its own, since things that were told apart must stay so. */
function replacementsFor(play: TablePlay, named: EntryWord[]): Erasure['names'] {
  const taken = namesIn(play.game, { table: play.table, game: play.state }, (name) =>
    name.startsWith(TABLE_NAMES.takenOut),
  );
  for (const name of play.table.replacementNames ?? []) taken.add(name);
  // It starts from the row's key, since a count would tell how many names were erased in secret.
  let number = 100 + (parseInt(play.newId().replace(/\W/g, ''), 36) % 900);

  return named.map(({ text, kind }) => {
    while (taken.has(`${TABLE_NAMES.takenOut} ${number}`)) number += 1;
    const now = `${TABLE_NAMES.takenOut} ${number++}`;
    return { was: play.passage(text), now, ...(kind === 'note' && { note: true }) };
  });
}

/** Those who saw the entry, or everybody if all can see the words elsewhere, as with a whisperer's name. */
function whoIsTold({ game, table, state }: TablePlay, entry: Entry, erasure: Erasure): SeenBy {
  const { seats, settings, votes } = table;
  const inPublic = { table: { seats, settings, votes }, game: game.view(state, 'public') };
  const changesPublicView =
    withoutWords(game, sessionSchemaOf(game), inPublic, erasure) !== inPublic;
  return changesPublicView ? 'all' : entry.seenBy;
}

function isInUse({ game, table, state }: TablePlay, picture: Id): boolean {
  return picturesIn(game, sessionSchemaOf(game), { table, game: state }).has(picture);
}
