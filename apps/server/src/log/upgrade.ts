import { Format1Upgrade } from '@roundkeeper/rules/record';
import { afterRow, blankSession, FORMAT, type Session } from '@roundkeeper/rules/session';
import { pictureRemoved, pointOfRow } from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';
import type { StoredRow } from '../store/index.ts';
import { LogBuilder } from './builder.ts';
import { ifUnreadable, SNAPSHOT_EVERY, unlessDamaged, type SessionLog } from './log.ts';

/** Above that of an appended row, and below that of any erasure. */
const EDITION = 1;

/**
 * Rewrites a log of format 1 in place, oldest row first, so it is done once its last row is. If it
 * is cut short it starts again, and reads the rows that it had done as they now are.
 */
export async function upgradeLog(log: SessionLog, last: number): Promise<void> {
  const upgrade = new LogUpgrade(log);
  for await (const page of log.readableRows(last)) {
    for (const stored of page) {
      await upgrade.take(stored);
      await pace();
    }
  }
  await upgrade.finish(last);
}

class LogUpgrade {
  readonly #format1: Format1Upgrade;
  readonly #builder: LogBuilder;
  /** The last that is known. After a damaged row there is none until the next snapshot. */
  #session: Session;

  constructor(private readonly log: SessionLog) {
    const { store, id, game } = log;
    this.#format1 = new Format1Upgrade(game);
    this.#builder = new LogBuilder(log, (rows, content) =>
      store.replaceRows(id, EDITION, rows, content),
    );
    this.#session = blankSession(game);
  }

  /** A damaged row stays as it is, and costs no more than it did in format 1. */
  async take(stored: StoredRow): Promise<void> {
    const before = await this.#sessionAt(stored.seq - 1);
    const { row, point } = (await unlessDamaged(() => this.#upgraded(stored, before))) ?? {};
    if (!row) return;

    const after =
      before && (await unlessDamaged(() => afterRow(this.log.game, before, row, point)));
    this.#session = after ?? this.#session;
    this.#format1.remember(row);
    await this.#builder.add(row, after);

    // Format 1 erased a picture after its commit, and a crash could come in between.
    for (const { picture } of row.events.filter(pictureRemoved.is)) {
      await this.log.store.deletePicture(this.log.id, picture);
    }
  }

  async finish(last: number): Promise<void> {
    await this.#sessionAt(last);
    await this.#builder.flush();
    await this.log.store.eraseContent(this.log.id, []);
  }

  async #upgraded(stored: StoredRow, before: Session | undefined) {
    const { format, refBytes, ...old } = stored;
    const [done] = format < FORMAT ? [] : await this.log.unpack([stored]);

    const seq = done ? pointOfRow(done) : this.#format1.pointOf(old);
    const point =
      seq === undefined
        ? undefined
        : await this.#builder.pointOfUndo(seq, old.seq).catch(ifUnreadable);
    return { row: done ?? this.log.codec.share(this.#format1.row(old, before, point)), point };
  }

  async #sessionAt(seq: number): Promise<Session | undefined> {
    if (this.#session.ledger.seq === seq) return this.#session;
    if (seq % SNAPSHOT_EVERY !== 0) return undefined;

    await this.#builder.flush();
    const snapshot = await this.log.store.snapshot(this.log.id, seq);
    if (snapshot?.seq !== seq) return undefined;

    const session =
      (await this.log.unpackSnapshot(snapshot)) ??
      (await unlessDamaged(() => this.#format1.snapshot(JSON.parse(snapshot.state))));
    if (!session) return undefined;

    await this.log.saveSnapshot(session);
    this.#session = session;
    return session;
  }
}
