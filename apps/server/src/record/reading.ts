import type { FeedEntry } from '@roundkeeper/protocol';
import type { Head, Row } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { narrateRows, type LoggedRow, type NarratedRow, type SessionLog } from '../log/index.ts';
import { pace } from '../pacing.ts';
import { NO_SESSION, Refused } from '../refused.ts';
import { audienceAt, type Caller } from '../sessions/index.ts';
import type { StoredRow } from '../store/index.ts';

/** About a millisecond's reading. */
const ROWS_AT_ONCE = 64;

/** One audience's reading of a log, which stops where the log stood when it began. */
export class Reading {
  readonly log: SessionLog;
  readonly head: Head;
  readonly audience: Audience;

  constructor({ session, bearer }: Caller) {
    this.log = session.log;
    this.head = session.head;
    this.audience = audienceAt(session.table, bearer.seat);
  }

  /** Every row after `seq`, seen by the audience or not, a batch at a time. */
  rows(seq = 0): AsyncGenerator<LoggedRow[]> {
    return this.#pages(seq, (after, limit) => this.log.rowsAfter(after, limit));
  }

  /** Every row, without its content. */
  storedRows(): AsyncGenerator<StoredRow[]> {
    return this.#pages(0, (after, limit) => this.log.storedRowsAfter(after, limit));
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

  async *#pages<Page extends Row[]>(
    seq: number,
    read: (after: number, limit: number) => Promise<Page>,
  ): AsyncGenerator<Page> {
    const last = this.head.session.ledger.seq;

    while (seq < last) {
      const rows = await read(seq, Math.min(ROWS_AT_ONCE, last - seq));
      if (rows.length === 0) throw new Refused(NO_SESSION);
      await pace();
      yield rows;
      seq += rows.length;
      await pace();
    }
  }
}
