import { afterRow, blankSession, type LogReader, type Session } from '@roundkeeper/rules/session';
import { pointOfRow } from '@roundkeeper/rules/table';
import { LRUCache } from 'lru-cache';
import { pace } from '../pacing.ts';
import { NO_SESSION, Refused } from '../refused.ts';
import { UnreadableRow } from '../store/index.ts';
import type { LoggedRow } from './codec.ts';
import { isSnapshotDue, SNAPSHOT_EVERY, type SessionLog } from './log.ts';

/** A session shares nearly all with the one before. It is reckoned at this, plus its row's content. */
const SESSION_BYTES = 50_000;
const MOST_BYTES_HELD = 25_000_000;

/**
 * The sessions that a log folds to, for one job: a load, an undo, a replay. It holds those that it
 * has passed lately, since an undo nearly always returns to one of them.
 */
export class History implements LogReader {
  readonly #passed = new LRUCache<number, Session>({ maxSize: MOST_BYTES_HELD });

  constructor(
    private readonly log: SessionLog,
    /** Whether it saves snapshots. Only a job that none of this process's erasures can overtake may. */
    private readonly saves = false,
  ) {}

  rowByKey(key: string): Promise<LoggedRow | undefined> {
    return this.log.rowByKey(key);
  }

  rowAt(seq: number): Promise<LoggedRow | undefined> {
    return this.log.rowAt(seq);
  }

  /** The session as it stood after a row, folded from the nearest sound snapshot. */
  async sessionAt(seq: number): Promise<Session> {
    return this.held(seq) ?? this.foldOn(await this.#nearestSnapshot(seq), seq);
  }

  async foldOn(start: Session, last: number): Promise<Session> {
    let session = this.hold(start);
    while (session.ledger.seq < last) {
      const { seq } = session.ledger;
      const rows = await this.log.rowsAfter(seq, Math.min(last - seq, SNAPSHOT_EVERY));
      // Only a deleted session lacks a row that it once had.
      if (rows.length === 0) throw new Refused(NO_SESSION);

      for (const row of rows) {
        session = await this.after(session, row);
        if (this.saves && isSnapshotDue(session)) await this.log.trySnapshot(session);
        await pace();
      }
    }
    return session;
  }

  /** The session after the next row. */
  async after(before: Session, row: LoggedRow): Promise<Session> {
    const seq = pointOfRow(row);
    const point = seq === undefined ? undefined : await this.pointOfUndo(seq, row.seq);
    return this.hold(afterRow(this.log.game, before, row, point), row.refBytes);
  }

  /** A point that had to be folded is saved, or a chain of undos would be folded again at each load. */
  async pointOfUndo(seq: number, undo: number): Promise<Session> {
    if (!(seq >= 1 && seq < undo)) {
      throw new UnreadableRow(`Row ${undo} of session ${this.log.id} returns to no earlier row`);
    }
    const held = this.held(seq);
    if (held) return held;

    const start = await this.#nearestSnapshot(seq);
    const point = await this.foldOn(start, seq);
    if (this.saves && point !== start) await this.log.trySnapshot(point);
    return point;
  }

  held(seq: number): Session | undefined {
    return this.#passed.get(seq);
  }

  hold(session: Session, refBytes = 0): Session {
    this.#passed.set(session.ledger.seq, session, { size: SESSION_BYTES + refBytes });
    return session;
  }

  async #nearestSnapshot(seq: number): Promise<Session> {
    const { store, id, game } = this.log;
    const snapshot = await store.snapshot(id, seq);
    if (!snapshot) return blankSession(game);
    return (await this.log.unpackSnapshot(snapshot)) ?? this.#nearestSnapshot(snapshot.seq - 1);
  }
}
