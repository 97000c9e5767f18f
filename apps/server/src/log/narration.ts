import type { FeedEntry } from '@roundkeeper/protocol';
import { Amendments, entriesOf, type Row, type Session } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import type { SessionLog } from './log.ts';

const FEWEST_ROWS_AHEAD = 2;
/** Only talk comes between a result and its amendment, and never this much of it. */
const MOST_ROWS_AHEAD = 1_024;

export interface NarratedRow {
  row: Row;
  entries: FeedEntry[];
}

/**
 * A run of rows, oldest first, with their entries as they read now. If the run ends on a result
 * that could be amended, it reads on in the log to see whether it was.
 */
export async function narrateRows(
  log: SessionLog,
  now: Session,
  audience: Audience,
  rows: Row[],
): Promise<NarratedRow[]> {
  const amendments = new Amendments(log.game, now, rows);
  const last = now.ledger.seq;
  let seq = rows.at(-1)?.seq ?? last;
  const farthest = Math.min(last, seq + MOST_ROWS_AHEAD);

  for (let wanted = FEWEST_ROWS_AHEAD; amendments.isOpen && seq < farthest; wanted *= 2) {
    const ahead = await log.rowsAfter(seq, Math.min(wanted, farthest - seq));
    if (ahead.length === 0) break;
    amendments.follow(ahead);
    seq += ahead.length;
  }

  return rows.map((row) => ({
    row,
    entries: entriesOf(log.game, now, row, audience, amendments.takenBackIn(row)),
  }));
}
