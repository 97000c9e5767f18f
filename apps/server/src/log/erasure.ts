import { isErased, passagesIn } from '@roundkeeper/rules';
import { keyOfEntry, type Row, type Session } from '@roundkeeper/rules/session';
import {
  pictureRemoved,
  schemaOfEvent,
  sessionSchemaOf,
  withoutWords,
  wordsErased,
  type Erasure,
} from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StoredRow } from '../store/index.ts';
import { DOCUMENT } from './codec.ts';
import { ifUnreadable, type SessionLog } from './log.ts';

export function erases({ events }: Row): boolean {
  return events.some((event) => wordsErased.is(event) || pictureRemoved.is(event));
}

/** Whether the row takes a name out, and so changes the rows before it. */
export function renames({ events }: Row): boolean {
  return events.some((event) => wordsErased.is(event) && event.names.length > 0);
}

/**
 * Clears the store of what a row has taken out. No process answers, publishes or appends past the
 * row until it has done this, so only a log's last row can be unfinished. It is safe to do again,
 * and on several processes at once.
 */
export async function finishErasure(log: SessionLog, row: Row): Promise<void> {
  const { store, id } = log;
  if (renames(row)) log.renamedAt = row.seq;

  for (const event of row.events) {
    if (pictureRemoved.is(event)) await store.deletePicture(id, event.picture);
    if (!wordsErased.is(event)) continue;

    const isRenaming = event.names.some(({ was }) => !isErased(was));
    const unused = isRenaming ? await rewriteLog(log, event, row.seq) : [];
    if (!isRenaming) await rewriteWriters(log, event, row.seq);

    // The names go last, since their being there is what says that the job is unfinished.
    if (unused.length > 0) await store.eraseContent(id, unused);
    const spent = passagesIn(event.names).map((passage) => passage.id);
    await store.eraseContent(id, [...event.passages, ...spent]);
  }
  if (renames(row)) log.codec.forget();
}

/** The row that wrote a passage has a hash of its command, which would give the passage away. */
async function rewriteWriters(log: SessionLog, erasure: Erasure, edition: number): Promise<void> {
  for (const key of new Set(erasure.passages.map(keyOfEntry))) {
    const row = await log.store.rowByKey(log.id, key).catch(ifUnreadable);
    if (row?.fingerprint) await rewrite(log, [row], erasure, edition);
  }
}

/** Gives the documents that nothing refers to any more, which are those that held the names. */
async function rewriteLog(log: SessionLog, erasure: Erasure, edition: number): Promise<string[]> {
  const { store, id, game, codec } = log;
  const used = new Set<string>();

  for await (const page of log.readableRows(edition)) {
    const earlier = page.filter(({ seq }) => seq < edition);
    const rows = [
      ...(await rewrite(log, earlier, erasure, edition)),
      ...page.slice(earlier.length),
    ];
    for (const ref of rows.flatMap((row) => codec.idsInRow(row))) used.add(ref);
  }

  let snapshot = await store.snapshot(id);
  while (snapshot) {
    const session = await log.unpackSnapshot(snapshot);
    const isEarlier = snapshot.seq < edition;
    const now =
      session && isEarlier ? withoutWords(game, sessionSchemaOf(game), session, erasure) : session;

    if (now) {
      const stored: Session = JSON.parse(
        now === session ? snapshot.state : await log.saveSnapshot(now),
      );
      for (const ref of codec.idsInSession(stored)) used.add(ref);
    } else {
      await store.saveSnapshot(id, { seq: snapshot.seq, state: '' });
    }
    await nextTurn();
    snapshot = await store.snapshot(id, snapshot.seq - 1);
  }
  // Listed last, since a process that has finished sooner may have stored one of them afresh.
  const documents = await store.contentIds(id, DOCUMENT, edition);
  return documents.filter((document) => !used.has(document));
}

/** Gives the rows as they are stored afterwards. */
async function rewrite(
  log: SessionLog,
  stored: StoredRow[],
  erasure: Erasure,
  edition: number,
): Promise<StoredRow[]> {
  const { store, id, game, codec } = log;
  const rows = await log.unpack(stored).catch(ifUnreadable);
  if (!rows) {
    const each =
      stored.length > 1 ? stored.map((row) => rewrite(log, [row], erasure, edition)) : [];
    return stored.length > 1 ? (await Promise.all(each)).flat() : stored;
  }

  const changed = rows.flatMap(({ refBytes, ...row }) => {
    const events = row.events.map((event) =>
      withoutWords(game, schemaOfEvent(game, event), event, erasure),
    );
    const isSame = events.every((event, place) => event === row.events[place]);
    return isSame ? [] : [codec.packRow({ ...row, events, fingerprint: '' })];
  });
  if (changed.length === 0) return stored;

  const replaced = changed.map((packed) => packed.stored);
  await store.replaceRows(
    id,
    edition,
    replaced,
    changed.flatMap(({ content }) => content),
  );
  return stored.map((row) => replaced.find(({ seq }) => seq === row.seq) ?? row);
}
