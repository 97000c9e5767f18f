import { LIMITS, type FeedEntry } from '@roundkeeper/protocol';
import { Camera, chaptersOf, isMarked, type Chapter, type Reel } from '@roundkeeper/rules/record';
import { keyOfEntry, type Row } from '@roundkeeper/rules/session';
import { maySee } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refused } from '../sessions/index.ts';
import { ROWS_AT_ONCE, type Reading } from './reading.ts';

const NO_SUCH_MOMENT = 'There is no such moment in what you have seen of this session.';

export async function listChapters(reading: Reading): Promise<Chapter[]> {
  const { store, id } = reading.log;
  const marked: FeedEntry[] = [];

  for (let after = 0; ; await nextTurn()) {
    const rows = await store.markedRows(id, after, ROWS_AT_ONCE);
    for (const row of rows) {
      const entries = await reading.entriesOf([row]);
      marked.push(...entries.filter(({ mark }) => mark));
      after = row.seq;
    }
    if (rows.length < ROWS_AT_ONCE) return chaptersOf(marked);
  }
}

/** The reel that starts at an entry. It is folded from the snapshot before, however long the log. */
export async function reelFrom(reading: Reading, entry: string): Promise<Reel> {
  return film(reading, await rowOf(reading, entry));
}

/** The reel that holds an entry: from the start of its fight, if that is within one reel. */
export async function reelAround(reading: Reading, entry: string): Promise<Reel> {
  const moment = await rowOf(reading, entry);
  if (isMarked(await reading.entriesOf([moment]), 'start')) return film(reading, moment, moment);

  const { log, audience } = reading;
  const reader = audience === 'gm' || audience === 'public' ? audience : { seat: audience };
  const before = await log.store.rowsBefore(log.id, moment.seq, LIMITS.replayPage - 1, reader);

  for (const row of before.filter(({ mark }) => mark)) {
    const entries = await reading.entriesOf([row]);
    if (isMarked(entries, 'start')) return film(reading, row, moment);
    if (isMarked(entries, 'end')) break;
  }
  return film(reading, moment, moment);
}

async function rowOf({ log, audience }: Reading, entry: string): Promise<Row> {
  const row = await log.rowByKey(keyOfEntry(entry));
  if (row && maySee(audience, row.seenBy)) return row;
  throw Refused.as('not_found', NO_SUCH_MOMENT);
}

async function film(reading: Reading, first: Row, moment?: Row): Promise<Reel> {
  const { log, head, audience } = reading;
  const { session: then } = await log.headAt(first.seq - 1);
  const sight = { now: head.session, audience, frames: LIMITS.replayPage, moment: moment?.seq };
  const camera = new Camera(log.game, sight, then);

  for await (const rows of reading.rows(first.seq - 1)) {
    for (const { row, entries } of await reading.narrate(rows)) camera.film(row, entries);
    if (camera.done) break;
  }
  if (!camera.reel) throw Refused.as('not_found', NO_SUCH_MOMENT);
  return camera.reel;
}
