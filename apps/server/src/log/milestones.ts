import { LIMITS, type FeedEntry } from '@roundkeeper/protocol';
import { keyOfEntry, type Row, type Session } from '@roundkeeper/rules/session';
import { isMilestone, type Audience } from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';
import { Feed } from './feed.ts';
import type { SessionLog } from './log.ts';
import { narrateRows } from './narration.ts';

const ROWS_AT_ONCE = 24;
/** More than a recap's page could tell of. */
const MOST_IN_AN_EVENING = 500;

/** The entries of the marked rows, newest first. The play between them is not read. */
export async function* markedEntries(
  log: SessionLog,
  now: Session,
  audience: Audience,
): AsyncGenerator<FeedEntry> {
  for (let below = now.ledger.seq + 1; ; await pace()) {
    const rows = await log.markedRows(below, ROWS_AT_ONCE);
    if (rows.length === 0) return;

    for (const row of rows) {
      const [narrated] = await narrateRows(log, now, audience, [row]);
      yield* narrated?.entries.toReversed() ?? [];
      below = row.seq;
    }
  }
}

/** The latest milestones that everybody saw and that still stand, oldest first. */
export async function milestones(
  log: SessionLog,
  now: Session,
  most: number,
): Promise<FeedEntry[]> {
  const found: FeedEntry[] = [];
  let bytes = 0;
  for await (const entry of markedEntries(log, now, 'public')) {
    if (!isMilestone(entry)) continue;

    found.push(entry);
    bytes += Buffer.byteLength(JSON.stringify(entry));
    if (found.length === most || bytes > LIMITS.feedPageBytes) break;
  }
  return found.reverse();
}

/** What a recap is drafted from: the public milestones and pinned lines since the last evening ended. */
export async function eveningSoFar(log: SessionLog, now: Session): Promise<FeedEntry[]> {
  const found: FeedEntry[] = [];
  let began: Row | undefined;
  for await (const entry of markedEntries(log, now, 'public')) {
    if (!isMilestone(entry)) continue;
    if (entry.milestone === 'evening' || found.length === MOST_IN_AN_EVENING) {
      began = await log.rowByKey(keyOfEntry(entry.id));
      break;
    }
    // A recap names a scene, and does not repeat its text.
    found.push({ ...entry, body: undefined });
  }

  const pins = now.table.pins.filter(({ row }) => row > (began?.seq ?? 0));
  const feed = new Feed(log, { ...now, table: { ...now.table, pins } }, 'public');
  const { entries } = await feed.page({ limit: LIMITS.pins, pinned: true });
  const pinned = entries.filter((entry) => !entry.voided && !isMilestone(entry));

  return [...found.reverse(), ...pinned].sort((a, b) => a.at - b.at);
}
