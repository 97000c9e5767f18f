import { LIMITS, type FeedEntry } from '@roundkeeper/protocol';
import {
  chaptersOf,
  isMarked,
  ReplayBuilder,
  scenesOf,
  type ChapterList,
  type ReplayPage,
} from '@roundkeeper/rules/record';
import { keyOfEntry, type Row } from '@roundkeeper/rules/session';
import { maySee } from '@roundkeeper/rules/table';
import { History, markedEntries } from '../log/index.ts';
import { pace } from '../pacing.ts';
import { Refused } from '../refused.ts';
import type { Reading } from './reading.ts';

const NO_SUCH_MOMENT = 'There is no such moment in what you have seen of this session.';
const PAGE_LIMITS = { frames: LIMITS.replayPage, bytes: LIMITS.replayPageBytes };

export async function listChapters({ log, head, audience }: Reading): Promise<ChapterList> {
  const marked: FeedEntry[] = [];
  for await (const entry of markedEntries(log, head.session, audience)) {
    if (entry.mark || entry.milestone === 'scene') marked.push({ ...entry, body: undefined });
  }
  marked.reverse();
  return { chapters: chaptersOf(marked), scenes: scenesOf(marked) };
}

/** The page that starts at an entry. It is folded from the snapshot before, however long the log. */
export async function replayFrom(reading: Reading, entry: string): Promise<ReplayPage> {
  const row = await rowOf(reading, entry);
  return oneAtATime(async () => pageOf(await build(reading, row, { from: entry })));
}

/** The page that holds an entry: from the start of its fight, if that is within one page. */
export async function replayAround(reading: Reading, entry: string): Promise<ReplayPage> {
  const row = await rowOf(reading, entry);
  const wanted = { moment: row.seq };
  return oneAtATime(async () => {
    const fromStart = await build(reading, await startOfFight(reading, row), wanted);
    return pageOf(fromStart.missedMoment ? await build(reading, row, wanted) : fromStart);
  });
}

let building: Promise<unknown> = Promise.resolve();

/** Building a page holds hundreds of states, so a table's worth at once could fill the heap. */
function oneAtATime(work: () => Promise<ReplayPage>): Promise<ReplayPage> {
  const page = building.then(pace).then(work);
  building = page.then(
    () => {},
    () => {},
  );
  return page;
}

/** The row that began the fight that this one is in, if it is near enough. Otherwise this one. */
async function startOfFight(reading: Reading, moment: Row): Promise<Row> {
  if (isMarked(await reading.entriesOf([moment]), 'start')) return moment;

  const { log, audience } = reading;
  let below = moment.seq;

  for (let left = LIMITS.replayPage - 1; left > 0; await pace()) {
    const rows = await log.rowsBefore(below, left, audience);
    if (rows.length === 0) break;

    for (const row of rows.filter(({ mark }) => mark)) {
      const entries = await reading.entriesOf([row]);
      if (isMarked(entries, 'start')) return row;
      if (isMarked(entries, 'end')) return moment;
    }
    below = rows.at(-1)?.seq ?? 0;
    left -= rows.length;
  }
  return moment;
}

async function rowOf({ log, audience }: Reading, entry: string): Promise<Row> {
  const row = await log.rowByKey(keyOfEntry(entry));
  if (row && maySee(audience, row.seenBy)) return row;
  throw Refused.as('no_such_entry', NO_SUCH_MOMENT, 'not_found');
}

async function build(
  reading: Reading,
  first: Row,
  wanted: { moment: number } | { from: string },
): Promise<ReplayBuilder> {
  const { log, head, audience } = reading;
  const history = new History(log);
  let then = await history.sessionAt(first.seq - 1);
  const options = { now: head.session, audience, limits: PAGE_LIMITS, ...wanted };
  const builder = new ReplayBuilder(log.game, options);

  for await (const rows of reading.rows(first.seq - 1)) {
    for (const { row, entries } of await reading.narrate(rows)) {
      then = await history.after(then, row);
      builder.add(row, entries, then.game);
      if (builder.done) return builder;
      await pace();
    }
  }
  return builder;
}

function pageOf({ page }: ReplayBuilder): ReplayPage {
  if (!page) throw Refused.as('no_such_entry', NO_SUCH_MOMENT, 'not_found');
  return page;
}
