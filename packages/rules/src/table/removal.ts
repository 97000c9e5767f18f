import { LIMITS, id, name, refuse, words, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { elide } from '../game/prose.ts';
import type { Row } from '../session/row.ts';
import type { SeenBy } from './audience.ts';
import { command, event, news, NO_SUCH_ENTRY, placeIn, seenBy, type TablePlay } from './define.ts';
import { elision, goneAt, keepElision, proseByEntry } from './elision.ts';
import type { TableEvent } from './events.ts';
import { picturesIn } from './pictures.ts';

const REMOVABLE = ['chat.said', 'chat.whispered', 'dice.rolled', 'handout.given'];

/** Taking words or a picture out. The log keeps the row, and whatever reads it leaves them out. */
export const removalEvents = [
  event(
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
  ),
  event(
    'entry.proseRemoved',
    { speaker: name, elision, seenBy },
    {
      fits: ({ elision }, game) => elision.fields.every((field) => game.prose?.includes(field)),
      table: (table, { elision }) => keepElision(table, elision),
      board: (board, { elision }) => void elide(board, elision.fields, new Set(elision.words)),
      narrate: ({ speaker }) => ({ ...news(`${speaker} took some words out.`), revises: true }),
      seenBy: (event) => event.seenBy,
    },
  ),
  event(
    'entry.pictureRemoved',
    { picture: id, seenBy, secret: z.literal(true).optional() },
    {
      table(table, { picture, seenBy, secret }) {
        if (seenBy === 'all') table.removedPictures.push(picture);
        if (secret) (table.removedSecretPictures ??= []).push(picture);
      },
    },
  ),
];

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
        play.emit({ type: 'entry.removed', speaker: play.sender, key, seenBy });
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
    return refuse('Only messages, handouts and prose can be taken out. Undo takes back a move.');
  }

  const elision = { fields: [...(game.prose ?? [])], words, upTo: before.ledger.seq };
  play.emit({ type: 'entry.proseRemoved', speaker, elision, seenBy: row.seenBy });
}

function isInUse({ table, state }: TablePlay, picture: Id): boolean {
  return picturesIn([state, table.handouts, table.shelf, table.votes]).has(picture);
}

function pictureRemoved(picture: Id, seenBy: SeenBy): TableEvent {
  return {
    type: 'entry.pictureRemoved',
    picture,
    seenBy,
    ...(seenBy !== 'all' && { secret: true }),
  };
}

/** What is left of an event once its message is taken out. A roll stays, to be checked. */
export function withoutMessage(event: TableEvent): TableEvent {
  switch (event.type) {
    case 'chat.said':
    case 'chat.whispered':
      return { ...event, text: '' };
    case 'dice.rolled':
      return { ...event, comment: '' };
    case 'handout.given': {
      const { id, key, to } = event.handout;
      return { ...event, handout: { id, key, to, title: 'Taken out', text: '' } };
    }
    default:
      return event;
  }
}
