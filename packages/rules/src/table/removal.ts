import { LIMITS, id, name, refuse, words, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { elide } from '../game/prose.ts';
import { chatSaid, chatWhispered, diceRolled } from './chat.ts';
import {
  command,
  event,
  news,
  NO_SUCH_ENTRY,
  placeIn,
  seenBy,
  type BuiltEvent,
  type TablePlay,
} from './define.ts';
import { elideVote, elision, goneAt, keepElision, proseByEntry, type Gone } from './elision.ts';
import { handoutGiven } from './handouts.ts';
import type { Row } from './log.ts';
import { picturesIn } from './pictures.ts';
import { rewindDone } from './rewind.ts';
import type { SeenBy } from './state.ts';
import { voteCarried, voteClosed, voteOpened } from './votes.ts';

const REMOVABLE = ['chat.said', 'chat.whispered', 'dice.rolled', 'handout.given'];

const entryRemoved = event(
  'entry.removed',
  { speaker: name, key: z.string(), seenBy },
  {
    table(table, { key }) {
      table.removedRows.push(key);
      for (const handout of Object.values(table.handouts)) {
        if (handout.key === key) delete table.handouts[handout.id];
      }
    },
    narrate: ({ speaker }) => ({ ...news(`${speaker} took a message out.`), revises: true }),
    seenBy: (event) => event.seenBy,
  },
);

const entryProseRemoved = event(
  'entry.proseRemoved',
  { speaker: name, elision, seenBy },
  {
    fits: ({ elision }, game) => elision.fields.every((field) => game.prose?.includes(field)),
    table: (table, { elision }) => keepElision(table, elision),
    board: (board, { elision }) => void elide(board, elision.fields, new Set(elision.words)),
    narrate: ({ speaker }) => ({ ...news(`${speaker} took some words out.`), revises: true }),
    seenBy: (event) => event.seenBy,
  },
);

const entryPictureRemoved = event(
  'entry.pictureRemoved',
  { picture: id, seenBy, secret: z.literal(true).optional() },
  {
    table(table, { picture, seenBy, secret }) {
      if (seenBy === 'all') table.removedPictures.push(picture);
      if (secret) (table.removedSecretPictures ??= []).push(picture);
    },
  },
);

/** Taking words or a picture out. The log keeps the row, and whatever reads it leaves them out. */
export const removalEvents = [entryRemoved, entryProseRemoved, entryPictureRemoved];

export const removalCommands = [
  command(
    'entry.remove',
    { entry: words(LIMITS.commandId) },
    {
      access: 'keys',
      decide(play, { entry }) {
        const row = play.rowOf(entry);
        if (!row || play.table.removedRows.includes(row.key)) return NO_SUCH_ENTRY;
        if (!row.events.some(({ type }) => REMOVABLE.includes(type))) {
          return removeProse(play, row, entry);
        }

        const { key, seenBy } = row;
        const picture = Object.values(play.table.handouts).find((h) => h.key === key)?.picture;
        play.emit(entryRemoved.of({ speaker: play.sender, key, seenBy }));
        // In secret, or the table would learn whether something hidden still uses it.
        if (picture && !isInUse(play, picture)) play.emit(pictureRemoved(picture, []));
      },
    },
  ),
  command(
    'entry.removePicture',
    { picture: id },
    {
      access: 'keys',
      decide(play, { picture }) {
        const handouts = Object.values(play.table.handouts).filter(({ to }) => to === 'all');
        const onShow = picturesIn([play.game.view(play.state, 'public'), handouts]);
        const seenBy = onShow.has(picture) ? 'all' : [];
        play.emit(pictureRemoved(picture, seenBy));
      },
    },
  ),
];

/** The move stands, with its dice. Only the words that this one entry shows are taken out. */
function removeProse(play: TablePlay, row: Row, entry: string): Refusal | undefined {
  const { game, table, before, sender: speaker } = play;
  const written = proseByEntry(play, row)[placeIn(row, entry)] ?? [];
  const gone = goneAt(table, row.seq).words;

  const words = written.filter((text) => !gone.has(text));
  if (words.length === 0) {
    return refuse(
      'nothing_to_take_out',
      'Only messages, handouts and prose can be taken out. Undo takes back a move.',
    );
  }

  const elision = { fields: [...(game.prose ?? [])], words, upTo: before.ledger.seq };
  play.emit(entryProseRemoved.of({ speaker, elision, seenBy: row.seenBy }));
}

function isInUse({ table, state }: TablePlay, picture: Id): boolean {
  return picturesIn([state, table.handouts, table.shelf, table.votes]).has(picture);
}

function pictureRemoved(picture: Id, seenBy: SeenBy): BuiltEvent {
  return entryPictureRemoved.of({ picture, seenBy, ...(seenBy !== 'all' && { secret: true }) });
}

/** What is left of an event once its message is taken out. A roll stays, to be checked. */
export function withoutMessage(event: { type: string }): { type: string } {
  if (chatSaid.is(event)) return chatSaid.of({ ...event, text: '' });
  if (chatWhispered.is(event)) return chatWhispered.of({ ...event, text: '' });
  if (diceRolled.is(event)) return diceRolled.of({ ...event, comment: '' });
  if (!handoutGiven.is(event)) return event;

  const { id, key, to } = event.handout;
  return handoutGiven.of({ handout: { id, key, to, title: 'Taken out', text: '' } });
}

/** Of the table's own events, votes and undos hold copies of a game's prose. */
export function elideCopies(draft: { type: string }, gone: Gone): void {
  if (rewindDone.is(draft)) elide(draft.state, gone.fields, gone.words);
  if (voteOpened.is(draft)) elideVote(draft.vote, gone);
  if (voteClosed.is(draft) || voteCarried.is(draft)) elideVote(draft, gone);
}
