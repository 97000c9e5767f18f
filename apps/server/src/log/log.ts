import type { Game } from '@roundkeeper/rules';
import {
  blankSession,
  fold,
  FORMAT,
  headOf,
  type Head,
  type Row,
  type Session,
} from '@roundkeeper/rules/session';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  StoreUnavailable,
  UnreadableRow,
  type Reader,
  type Snapshot,
  type Store,
  type StoredRow,
} from '../store/index.ts';

/** Opening, undoing and seeking each fold fewer rows than this, however long the log is. */
export const SNAPSHOT_EVERY = 200;

export function isSnapshotDue({ ledger }: Session): boolean {
  return ledger.seq % SNAPSHOT_EVERY === 0;
}

export function snapshotOf(session: Session): Snapshot {
  return { seq: session.ledger.seq, state: JSON.stringify(session) };
}

export function toStored(row: Row): StoredRow {
  return { ...row, format: FORMAT };
}

/** One session's rows in the store, and the states that they fold to. */
export class SessionLog {
  constructor(
    readonly store: Store,
    readonly id: string,
    readonly game: Game,
  ) {}

  /** The session as it stood after a row, or as it stands. A bad snapshot is built again. */
  async headAt(seq?: number): Promise<Head> {
    const snapshot = await this.store.snapshot(this.id, seq);
    const last = seq ?? Infinity;
    try {
      const start: Session | undefined = snapshot && JSON.parse(snapshot.state);
      if (start && start.ledger.seq === snapshot?.seq) return await this.#foldOn(start, last);
    } catch (error) {
      if (error instanceof StoreUnavailable || error instanceof UnreadableRow) throw error;
    }

    try {
      return await this.#foldOn(blankSession(this.game), last);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      throw new UnreadableRow(`The log of session ${this.id} cannot be folded`, { cause: error });
    }
  }

  async rowsAfter(seq: number, limit: number): Promise<Row[]> {
    const rows = await this.store.rowsAfter(this.id, seq, limit);
    if (rows.some((row, index) => row.seq !== seq + 1 + index)) {
      throw new UnreadableRow(`Session ${this.id} lacks a row after ${seq}`);
    }
    return rows.map((row) => this.#decode(row));
  }

  async rowsBefore(seq: number, limit: number, reader: Reader): Promise<Row[]> {
    return (await this.store.rowsBefore(this.id, seq, limit, reader)).map((row) =>
      this.#decode(row),
    );
  }

  async markedRows(after: number, limit: number): Promise<Row[]> {
    return (await this.store.markedRows(this.id, after, limit)).map((row) => this.#decode(row));
  }

  async rowByKey(key: string): Promise<Row | undefined> {
    const row = await this.store.rowByKey(this.id, key);
    return row && this.#decode(row);
  }

  /** A snapshot is only a short cut, so one that cannot be saved is left for the next load. */
  async snapshot(session: Session): Promise<void> {
    try {
      await this.store.saveSnapshot(this.id, snapshotOf(session));
    } catch {
      // The log has all that it would have held.
    }
  }

  #decode({ format, ...row }: StoredRow): Row {
    if (format <= FORMAT) return row;
    throw new UnreadableRow(
      `Row ${row.seq} of session ${this.id} was written by a newer Roundkeeper`,
    );
  }

  async #foldOn(start: Session, last: number): Promise<Head> {
    let session = start;
    while (session.ledger.seq < last) {
      const { seq } = session.ledger;
      const wanted = Math.min(last - seq, SNAPSHOT_EVERY - (seq % SNAPSHOT_EVERY));
      const rows = await this.rowsAfter(seq, wanted);
      if (rows.length === 0) break;
      session = fold(this.game, session, rows);

      if (isSnapshotDue(session)) await this.snapshot(session);
      await nextTurn();
    }
    return headOf(this.game, session);
  }
}
