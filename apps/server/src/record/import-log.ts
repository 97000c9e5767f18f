import { checkInput, LIMITS, text } from '@roundkeeper/protocol';
import { passagesIn } from '@roundkeeper/rules';
import {
  BadExport,
  damagedRow,
  Format1Upgrade,
  ImportedLog,
  type ExportedRow,
} from '@roundkeeper/rules/record';
import { FORMAT, type Row, type Session } from '@roundkeeper/rules/session';
import { pointOfRow } from '@roundkeeper/rules/table';
import {
  isDocument,
  isSnapshotDue,
  isWrittenBy,
  LogBuilder,
  unlessDamaged,
  type ContentReader,
  type SessionLog,
} from '../log/index.ts';
import { pace } from '../pacing.ts';
import { hmac } from '../sessions/index.ts';
import type { SessionImport } from '../store/index.ts';

const passage = text(LIMITS.document);

/** Checks the rows of an export, in any format that a release has written, and stores them. */
export class LogImport {
  readonly #check: ImportedLog;
  readonly #builder: LogBuilder;
  readonly #format1: Format1Upgrade | undefined;

  constructor(
    private readonly log: SessionLog,
    format: number,
    write: SessionImport['addRows'],
  ) {
    this.#check = new ImportedLog(log.game);
    this.#builder = new LogBuilder(log, write);
    this.#format1 = format < FORMAT ? new Format1Upgrade(log.game) : undefined;
  }

  async take(value: unknown, length?: number): Promise<void> {
    const exported = this.#check.parse(value);
    const row = await (this.#format1
      ? this.#upgrade(exported, this.#format1)
      : this.#unpack(exported));
    await pace();
    this.#check.checkEvents(row);
    await pace();

    const after = this.#check.accept(row, await this.#pointOf(row, pointOfRow(row)));
    if (isSnapshotDue(after)) this.#check.checkState();
    this.#format1?.remember(row);
    await this.#builder.add(row, after, length);

    // A short row can be dear, by what it refers to.
    await pace();
  }

  /** Gives the session that the whole log leads to. */
  async finish(rows: number): Promise<Session> {
    const { session } = this.#check;
    if (session.ledger.seq !== rows) {
      const message = `The log should have ${rows} rows, and it has ${session.ledger.seq}.`;
      throw new BadExport('damaged_export', message);
    }
    this.#check.checkState();
    await this.#check.checkDice(hmac, pace);
    await this.#builder.flush();
    return session;
  }

  async #unpack({ content = {}, ...exported }: ExportedRow): Promise<Row> {
    const { seq, key } = exported;
    const brought = new Map(
      Object.entries(content).map(([id, value]) => [id, JSON.stringify(value)]),
    );

    for (const [id, value] of Object.entries(content)) {
      const fits = isDocument(id)
        ? !this.#builder.hasDocument(id) && passagesIn(value).length === 0
        : isWrittenBy(key, id) && !checkInput(passage, value).refusal;
      if (!fits) throw damagedRow(seq, `its content ${id} is not as Roundkeeper writes it`);
    }

    const read: ContentReader = async (ids) => {
      const earlier = await this.#builder.content(ids.filter((id) => !brought.has(id)));
      return new Map([...earlier, ...brought]);
    };
    const packed = { ...exported, fingerprint: '' };
    const row = await unlessDamaged(() => this.log.codec.unpackRow(packed, read));
    if (!row) throw damagedRow(seq, 'it lacks content that it refers to');
    return row;
  }

  async #upgrade({ content, ...exported }: ExportedRow, format1: Format1Upgrade): Promise<Row> {
    const old = { ...exported, fingerprint: '' };
    const fault = 'it is not as Roundkeeper writes it';
    if (passagesIn(old).length > 0) throw damagedRow(old.seq, fault);

    const undo = await unlessDamaged(() => ({ to: format1.pointOf(old) }));
    if (!undo) throw damagedRow(old.seq, fault);

    const point = await this.#pointOf(old, undo.to);
    const row = await unlessDamaged(() =>
      this.log.codec.share(format1.row(old, this.#check.session, point)),
    );
    if (!row) throw damagedRow(old.seq, fault);
    return row;
  }

  async #pointOf({ seq }: Row, point: number | undefined): Promise<Session | undefined> {
    if (point === undefined) return undefined;
    if (point < 1 || point >= seq) throw damagedRow(seq, 'it returns to no earlier row');
    return this.#builder.pointOfUndo(point, seq);
  }
}
