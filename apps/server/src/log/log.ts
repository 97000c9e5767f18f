import type { Game } from '@roundkeeper/rules';
import { FORMAT, type Session } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';
import {
  PAGE_BYTES,
  StoreUnavailable,
  UnreadableRow,
  type Snapshot,
  type Store,
  type StoredRow,
} from '../store/index.ts';
import { Codec, type LoggedRow } from './codec.ts';

/** Opening, undoing and seeking each fold fewer rows than this, however long the log is. */
export const SNAPSHOT_EVERY = 200;

export function isSnapshotDue({ ledger }: Session): boolean {
  return ledger.seq % SNAPSHOT_EVERY === 0;
}

/** One session's rows and snapshots in the store. A page is bounded in bytes, its content included. */
export class SessionLog {
  readonly codec: Codec;
  /** The last row that took a name out. What was read before it may hold that name. */
  renamedAt = 0;
  /**
   * The last erasure that this process has taken in, or the row that it opened the log at. The store
   * refuses its snapshots once a later row has taken a name out, since they may hold that name.
   */
  erasedAt = 0;

  constructor(
    readonly store: Store,
    readonly id: string,
    readonly game: Game,
  ) {
    this.codec = new Codec(game);
  }

  async rowsAfter(seq: number, limit: number): Promise<LoggedRow[]> {
    return this.unpack(await this.storedRowsAfter(seq, limit));
  }

  async rowsBefore(seq: number, limit: number, audience: Audience): Promise<LoggedRow[]> {
    const reader = audience === 'gm' || audience === 'public' ? audience : { seat: audience };
    return this.unpack(firstPage(await this.store.rowsBefore(this.id, seq, limit, reader)));
  }

  async markedRows(before: number, limit: number): Promise<LoggedRow[]> {
    return this.unpack(firstPage(await this.store.markedRows(this.id, before, limit)));
  }

  async rowByKey(key: string): Promise<LoggedRow | undefined> {
    const row = await this.store.rowByKey(this.id, key);
    return row && (await this.unpack([row]))[0];
  }

  async rowAt(seq: number): Promise<LoggedRow | undefined> {
    return (await this.rowsAfter(seq - 1, 1))[0];
  }

  async storedRowsAfter(seq: number, limit: number): Promise<StoredRow[]> {
    const rows = await this.store.rowsAfter(this.id, seq, limit);
    if (rows.some((row, index) => row.seq !== seq + 1 + index)) {
      throw new UnreadableRow(`Session ${this.id} lacks a row after ${seq}`);
    }
    return firstPage(this.#current(rows));
  }

  /** Every row up to this one that can be read, in pages. A damaged row stops none of the others. */
  async *readableRows(last: number): AsyncGenerator<StoredRow[]> {
    let limit = SNAPSHOT_EVERY;
    for (let seq = 0; seq < last; await pace()) {
      const rows = await this.store.rowsAfter(this.id, seq, limit).catch(ifUnreadable);
      if (!rows) {
        // Go on a row at a time, until the damaged one is alone and can be passed over.
        if (limit === 1) seq += 1;
        limit = 1;
        continue;
      }

      const page = firstPage(rows);
      const end = page.at(-1);
      if (!end) return;
      yield page.filter((row) => row.seq <= last);
      seq = end.seq;
      limit = Math.min(limit * 2, SNAPSHOT_EVERY);
    }
  }

  async unpack(rows: StoredRow[]): Promise<LoggedRow[]> {
    const current = this.#current(rows);
    return this.#readable(() => this.codec.unpackRows(current, this.#content));
  }

  /** Undefined if it is damaged or of another format. The log has all that it would have held. */
  async unpackSnapshot({ seq, state }: Snapshot): Promise<Session | undefined> {
    return this.#readable(async () => {
      const { format, ...session }: Session & { format: unknown } = JSON.parse(state);
      if (format !== FORMAT || session.ledger.seq !== seq) return undefined;
      return this.codec.unpackSession(session, this.#content);
    }).catch(ifUnreadable);
  }

  /** Gives the snapshot as it is stored. */
  async saveSnapshot(session: Session): Promise<string> {
    const { stored, content } = this.codec.packSession(session);
    const snapshot = { seq: session.ledger.seq, state: stored };
    let isSaved = false;
    try {
      isSaved = await this.store.saveSnapshot(this.id, snapshot, content, this.erasedAt);
      return stored;
    } finally {
      if (!isSaved) this.codec.forget();
    }
  }

  /** A snapshot is only a short cut, so one that cannot be saved is left for the next load. */
  async trySnapshot(session: Session): Promise<void> {
    await this.saveSnapshot(session).catch(() => {});
  }

  readonly #content = (ids: string[]) => this.store.content(this.id, ids);

  /** An older row is one that the upgrade could not read. */
  #current(rows: StoredRow[]): StoredRow[] {
    const other = rows.find(({ format }) => format !== FORMAT);
    if (!other) return rows;

    const fault = other.format > FORMAT ? 'was written by a newer Roundkeeper' : 'is damaged';
    throw new UnreadableRow(`Row ${other.seq} of session ${this.id} ${fault}`);
  }

  async #readable<Value>(read: () => Promise<Value>): Promise<Value> {
    try {
      return await read();
    } catch (cause) {
      if (cause instanceof StoreUnavailable) throw cause;
      throw new UnreadableRow(`Session ${this.id} has damaged content`, { cause });
    }
  }
}

/** For `catch`, where damage is to be passed over. */
export function ifUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableRow)) throw error;
}

/** Undefined if the work fails for any cause but the store's. It is for rows that may hold anything. */
export async function unlessDamaged<Value>(
  work: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    return undefined;
  }
}

/** The store bounds the rows themselves, and this the content that they refer to. */
function firstPage(rows: StoredRow[]): StoredRow[] {
  let bytes = 0;
  for (const [place, { refBytes = 0 }] of rows.entries()) {
    bytes += refBytes;
    if (bytes > PAGE_BYTES) return rows.slice(0, place + 1);
  }
  return rows;
}
