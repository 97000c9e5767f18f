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
import { isErased, passagesIn } from '../game/passages.ts';
import {
  command,
  event,
  news,
  NO_SUCH_ENTRY,
  type Entry,
  type FoundWord,
  type TablePlay,
} from './define.ts';
import { handoutGiven } from './handouts.ts';
import { TABLE_NAMES } from './names.ts';
import { picturesIn } from './pictures.ts';
import { seenBy, type Handout, type SeenBy } from './state.ts';
import { erasure, namesIn, sessionSchemaOf, withoutWords, type Erasure } from './words.ts';

const TALK: FeedEntry['kind'][] = ['chat', 'whisper', 'roll'];

const NOTHING_TO_TAKE_OUT = refuse(
  'nothing_to_take_out',
  'Only people’s own words can be taken out. Undo takes back a move.',
);

/** Nothing follows this row until the store has been cleared of the words. */
export const wordsErased = event(
  'words.erased',
  { speaker: name, ...erasure.shape, message: z.literal(true).optional(), seenBy },
  {
    replace(session, event, { game }) {
      const { table, game: state } = withoutWords(game, sessionSchemaOf(game), session, event);
      // By id, since a title that a later row erases is read as erased here too.
      const handouts = Object.entries(table.handouts).filter(
        ([, { title }]) => !passagesIn(title).some(({ id }) => event.passages.includes(id)),
      );
      const allStay = handouts.length === Object.keys(table.handouts).length;
      const given = event.names.map(({ now }) => now);
      return {
        table: {
          ...table,
          ...(!allStay && { handouts: Object.fromEntries(handouts) }),
          ...(given.length > 0 && { replacementNames: given.concat(table.replacementNames ?? []) }),
        },
        game: state,
      };
    },
    narrate: ({ speaker, message }) => ({
      ...news(`${speaker} took ${message ? 'a message' : 'some words'} out.`),
      revises: true,
    }),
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
        erase(play, entry, chosen);
      },
    },
  ),
  command(
    'entry.removePicture',
    { picture: id },
    {
      access: 'keys',
      decide(play, { picture }) {
        const { game, table, state } = play;
        const handouts = Object.values(table.handouts).filter(({ to }) => to === 'all');
        const onShow =
          handouts.some((handout) => handout.picture === picture) ||
          picturesIn(game, game.schemas.state, game.view(state, 'public')).has(picture);
        play.emit(pictureRemoved.of({ picture, seenBy: onShow ? 'all' : [] }));
      },
    },
  ),
];

function erase(play: TablePlay, entry: Entry, chosen: FoundWord[]): void {
  const handout = handoutGiven.is(entry.event) ? entry.event.handout : undefined;
  const passages = withWholeHandout(
    chosen.flatMap(({ id }) => id ?? []),
    handout,
  );
  const named = chosen.filter(({ id }) => id === undefined);
  const names = replacementsFor(play, named);

  const speaker = withoutWords(play.game, name, play.sender, { passages, names });
  const message = names.length === 0 && (handout ?? TALK.includes(entry.narration.kind));
  const seenBy = whoIsTold(play, entry, { passages, names });
  play.emit(
    wordsErased.of({ speaker, passages, names, ...(message && { message: true }), seenBy }),
  );

  // In secret, or the table would learn whether something hidden still uses it.
  if (handout?.picture && !isInUse(play, handout.picture)) {
    play.emit(pictureRemoved.of({ picture: handout.picture, seenBy: [] }));
  }
}

/** A handout goes with its title, and no entry would be left by which to take its text out. */
function withWholeHandout(passages: string[], handout: Handout | undefined): string[] {
  const [title, text] = passagesIn([handout?.title, handout?.text]);
  const takesText = title && text && passages.includes(title.id);
  return takesText ? [...new Set([...passages, text.id])] : passages;
}

/** Each name gets one of its own, since things that were told apart must stay so. */
function replacementsFor(play: TablePlay, named: EntryWord[]): Erasure['names'] {
  const taken = namesIn(play.game, { table: play.table, game: play.state });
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
