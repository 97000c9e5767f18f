import type { Game } from '@roundkeeper/rules';
import {
  blankSession,
  fold,
  headOf,
  type Head,
  type Row,
  type Session,
} from '@roundkeeper/rules/session';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailable, UnreadableRow, type Snapshot, type Store } from '../store/index.ts';

/** Opening, undoing and seeking each fold fewer rows than this, however long the log is. */
export const SNAPSHOT_EVERY = 200;

export function isSnapshotDue({ ledger }: Session): boolean {
  return ledger.seq % SNAPSHOT_EVERY === 0;
}

export function snapshotOf(session: Session): Snapshot {
  return { seq: session.ledger.seq, state: JSON.stringify(session) };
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
    return rows;
  }

  rowByKey(key: string): Promise<Row | undefined> {
    return this.store.rowByKey(this.id, key);
  }

  /** A snapshot is only a short cut, so one that cannot be saved is left for the next load. */
  async snapshot(session: Session): Promise<void> {
    try {
      await this.store.saveSnapshot(this.id, snapshotOf(session));
    } catch {
      // The log has all that it would have held.
    }
  }

  async #foldOn(start: Session, last: number): Promise<Head> {
    let session = start;
    while (session.ledger.seq < last) {
      const { seq } = session.ledger;
      const wanted = Math.min(last - seq, SNAPSHOT_EVERY - (seq % SNAPSHOT_EVERY));
      const rows = await this.rowsAfter(seq, wanted);
      session = fold(this.game, session, rows);
      if (rows.length < wanted) break;

      if (isSnapshotDue(session)) await this.snapshot(session);
      await nextTurn();
    }
    return headOf(this.game, session);
  }
}
