import type { FeedEntry, Id } from '@roundkeeper/protocol';
import {
  escapeMarkdown,
  EXPORT_FORMAT,
  feedWriter,
  type ExportHeader,
} from '@roundkeeper/rules/record';
import { FORMAT, revOf, scrub, viewOf } from '@roundkeeper/rules/session';
import { showsPicture } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { picturesTakenOut } from '../log/index.ts';
import type { Reading } from './reading.ts';

type Text = AsyncGenerator<string>;
type Batches = AsyncIterable<object[]>;

/** An export as a stream of text, with a row, an entry or a picture to a line. */
export async function* writeExport(
  reading: Reading,
  scope: ExportHeader['scope'],
  withPictures: boolean,
): Text {
  const { head, log, audience } = reading;
  const header: ExportHeader = {
    format: EXPORT_FORMAT,
    version: FORMAT,
    scope,
    game: log.game.id,
    name: head.session.table.settings.name,
    rev: revOf(head.session.ledger, scope === 'full' ? 'gm' : audience),
  };
  yield JSON.stringify(header).slice(0, -1);

  let isShown: (picture: Id) => boolean = () => true;
  if (scope === 'full') {
    yield* list('log', scrubbedRows(reading));
  } else {
    const view = viewOf(head, audience);
    const inFeed = new Set<Id>();
    yield `,\n"view":${JSON.stringify(view)}`;
    yield* list('feed', notingPictures(reading.feed(), inFeed));
    isShown = (picture) => inFeed.has(picture) || showsPicture(view, picture);
  }

  if (withPictures) yield* list('pictures', pictures(reading, isShown));
  yield '}\n';
}

export async function* writeTranscript(reading: Reading): Text {
  const write = feedWriter();
  yield `# ${escapeMarkdown(reading.head.session.table.settings.name)}\n`;
  for await (const entries of reading.feed()) yield entries.map(write).join('');
}

async function* list(name: string, batches: Batches): Text {
  let separator = '\n';
  yield `,\n"${name}":[`;
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.map((item) => JSON.stringify(item)).join(',\n');
    separator = ',\n';
  }
  yield '\n]';
}

async function* scrubbedRows(reading: Reading): Batches {
  for await (const rows of reading.rows()) {
    yield rows.map((row) => ({ ...scrub(reading.head.session, row), fingerprint: undefined }));
  }
}

async function* notingPictures(feed: AsyncIterable<FeedEntry[]>, seen: Set<Id>): Batches {
  for await (const entries of feed) {
    for (const { picture } of entries) if (picture) seen.add(picture);
    yield entries;
  }
}

async function* pictures({ log, head }: Reading, isShown: (picture: Id) => boolean): Batches {
  for (const { id } of await log.store.pictures(log.id)) {
    if (!isShown(id) || picturesTakenOut(head.session.table).includes(id)) continue;

    const picture = await log.store.picture(log.id, id);
    if (picture) yield [{ id, type: picture.type, base64: picture.bytes.toString('base64') }];
    await nextTurn();
  }
}
