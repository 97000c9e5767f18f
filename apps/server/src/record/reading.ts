import type { FeedEntry } from '@roundkeeper/protocol';
import type { Head, Row } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { narrateRows, type NarratedRow, type SessionLog } from '../log/index.ts';
import { Refused } from '../refused.ts';
import { audienceAt, type Visit } from '../sessions/index.ts';

/** Other tables get a turn after this many rows. */
export const ROWS_AT_ONCE = 100;

/** One audience's reading of a log, which stops where the log stood when it began. */
export class Reading {
  readonly log: SessionLog;
  readonly head: Head;
  readonly audience: Audience;

  constructor({ session, bearer }: Visit) {
    this.log = session.log;
    this.head = session.head;
    this.audience = audienceAt(session.table, bearer.seat);
  }

  /** Every row after `seq`, seen by the audience or not, a batch at a time. */
  async *rows(seq = 0): AsyncGenerator<Row[]> {
    const last = this.head.session.ledger.seq;

    while (seq < last) {
      const rows = await this.log.rowsAfter(seq, Math.min(ROWS_AT_ONCE, last - seq));
      if (rows.length === 0) {
        throw Refused.as('session_deleted', 'The session has been deleted.', 'not_found');
      }
      yield rows;
      seq += rows.length;
      await nextTurn();
    }
  }

  async *feed(): AsyncGenerator<FeedEntry[]> {
    for await (const rows of this.rows()) yield await this.entriesOf(rows);
  }

  /** Takes a run of rows, oldest first. */
  narrate(rows: Row[]): Promise<NarratedRow[]> {
    return narrateRows(this.log, this.head.session, this.audience, rows);
  }

  async entriesOf(rows: Row[]): Promise<FeedEntry[]> {
    return (await this.narrate(rows)).flatMap(({ entries }) => entries);
  }
}
