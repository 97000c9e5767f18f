import type { FeedEntry, Id, Problem } from '@roundkeeper/protocol';
import { escapeMarkdown } from '@roundkeeper/rules/markdown';
import { EXPORT_FORMAT, feedWriter, type ExportHeader } from '@roundkeeper/rules/record';
import { FORMAT, revOf, viewOf } from '@roundkeeper/rules/session';
import { isRewritten, showsPicture, wordsErased } from '@roundkeeper/rules/table';
import { isDocument, isWrittenBy } from '../log/index.ts';
import { pace } from '../pacing.ts';
import { Refused } from '../refused.ts';
import { bytesOf, encodeInTurns } from '../sessions/index.ts';
import { UnreadableRow } from '../store/index.ts';
import { PrivatePages } from './private-pages.ts';
import type { Reading } from './reading.ts';

const OVERTAKEN: Problem = {
  code: 'conflict',
  reason: 'export_overtaken',
  message: 'A name was taken out while the export was being written. Export it again.',
};

/** Reaches one character in a view, and one item of the shelf. */
const CHARACTER_DEPTH = 3;

type Text = AsyncGenerator<string | Buffer>;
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

  let isShown: (picture: Id) => boolean;
  if (scope === 'full') {
    const uploaded = await log.store.pictures(log.id);
    const others = new PrivatePages(audience, new Set(uploaded.map(({ id }) => id)));
    yield* list('log', exportedRows(reading, others));
    isShown = (picture) => others.mayExport(picture);
  } else {
    const view = viewOf(head, audience);
    const inFeed = new Set<Id>();
    yield* bytesOf([',\n"view":', await encodeInTurns(view, CHARACTER_DEPTH)]);
    yield* list('feed', notingPictures(reading.feed(), inFeed));
    isShown = (picture) => inFeed.has(picture) || showsPicture(log.game, view, picture);
  }

  if (withPictures) yield* list('pictures', pictures(reading, isShown));
  yield '}\n';
}

export async function* writeTranscript(reading: Reading): Text {
  const write = feedWriter();
  yield `# ${escapeMarkdown(reading.head.session.table.settings.name)}\n`;
  for await (const entries of reading.feed()) {
    let text = '';
    for (const entry of entries) {
      text += write(entry);
      await pace();
    }
    yield text;
  }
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

/** The rows as they are stored, each with the content that it is the first to refer to. */
async function* exportedRows(reading: Reading, others: PrivatePages): Batches {
  const { store, id: session, codec } = reading.log;
  const sent = new Set<string>();
  const isFirst = (key: string, id: string) =>
    isDocument(id) || isRewritten(id)
      ? !sent.has(id) && Boolean(sent.add(id))
      : isWrittenBy(key, id);

  for await (const rows of reading.storedRows()) {
    const firsts = rows.map((row) => {
      // An import erases these as it passes, and the GM's notes can be begun again.
      for (const id of row.events.filter(wordsErased.is).flatMap(({ passages }) => passages))
        sent.delete(id);
      if (row.refBytes === undefined) return [];
      return codec.idsInRow(row).filter((id) => isFirst(row.key, id));
    });
    const values = await store.content(session, firsts.flat());
    // The rows so far have the old name and the rest the new one, which no import could follow.
    if (reading.log.renamedAt > reading.head.session.ledger.seq) throw new Refused(OVERTAKEN);

    const lost = firsts.flat().find((id) => isDocument(id) && !values.has(id));
    if (lost) throw new UnreadableRow(`Session ${session} lacks the document ${lost}`);

    yield rows.map(({ format, refBytes, fingerprint, ...row }, place) => {
      const events = row.events.map((event) =>
        'tokenHash' in event ? { ...event, tokenHash: '' } : others.redact(event),
      );
      const content = (firsts[place] ?? []).flatMap((id) => {
        const value = values.get(id);
        return value === undefined ? [] : [[id, others.placeholderFor(id) ?? JSON.parse(value)]];
      });
      others.notePicturesIn([events, content]);
      return {
        ...row,
        events,
        ...(content.length > 0 && { content: Object.fromEntries(content) }),
      };
    });
  }
}

async function* notingPictures(feed: AsyncIterable<FeedEntry[]>, seen: Set<Id>): Batches {
  for await (const entries of feed) {
    for (const { picture } of entries) if (picture) seen.add(picture);
    yield entries;
  }
}

async function* pictures({ log }: Reading, isShown: (picture: Id) => boolean): Batches {
  for (const { id } of await log.store.pictures(log.id)) {
    if (!isShown(id)) continue;

    const picture = await log.store.picture(log.id, id);
    if (picture) yield [{ id, type: picture.type, base64: picture.bytes.toString('base64') }];
    await pace();
  }
}
