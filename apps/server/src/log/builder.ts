import type { Row, Session } from '@roundkeeper/rules/session';
import { wordsErased } from '@roundkeeper/rules/table';
import { PAGE_BYTES, type Content, type StoredRow } from '../store/index.ts';
import { isDocument, type ContentReader } from './codec.ts';
import { finishErasure } from './erasure.ts';
import { History } from './history.ts';
import { isSnapshotDue, type SessionLog } from './log.ts';

/** Other tables' commits wait behind one of these. */
const ROWS_TO_A_COMMIT = 200;

/** Writes a whole log in today's format from its first row on, for an import or an upgrade. */
export class LogBuilder {
  #history: History;
  #rows: StoredRow[] = [];
  #bytes = 0;
  readonly #content = new Map<string, Content>();
  readonly #documents = new Set<string>();

  constructor(
    private readonly log: SessionLog,
    private readonly write: (rows: StoredRow[], content: Content[]) => Promise<void>,
  ) {
    this.#history = new History(log, true);
  }

  /** Reads the content of the rows so far. */
  readonly content: ContentReader = async (ids) => {
    const written = ids.filter((id) => !this.#content.has(id));
    const waiting = ids.flatMap((id) => this.#content.get(id) ?? []);
    return new Map([
      ...(written.length > 0 ? await this.log.store.content(this.log.id, written) : []),
      ...waiting.map(({ id, value }) => [id, value] as const),
    ]);
  };

  hasDocument(id: string): boolean {
    return this.#documents.has(id);
  }

  /** The session that the undo in the next row returns to. */
  async pointOfUndo(seq: number, undo: number): Promise<Session> {
    if (!this.#history.held(seq)) await this.flush();
    return this.#history.pointOfUndo(seq, undo);
  }

  /**
   * Takes the next row, and the session after it unless a damaged row has left that unknown.
   * `bytes` is about its size, if the caller knows that.
   */
  async add(row: Row, after: Session | undefined, bytes?: number): Promise<void> {
    const { stored, content } = this.log.codec.packRow(row);
    this.#rows.push(stored);
    this.#bytes += bytes ?? JSON.stringify(stored.events).length;

    for (const entry of content.filter(({ id }) => !this.hasDocument(id))) {
      if (isDocument(entry.id)) this.#documents.add(entry.id);
      this.#content.set(entry.id, entry);
      this.#bytes += entry.value.length;
    }

    // Before the row, so that a log whose last row is written has all its snapshots.
    if (after && isSnapshotDue(after)) await this.log.saveSnapshot(after);
    if (await this.#erasesAnything(row)) {
      await this.flush();
      await finishErasure(this.log, row);
      this.#history = new History(this.log, true);
    }
    if (after) this.#history.hold(after, stored.refBytes);
    if (this.#rows.length >= ROWS_TO_A_COMMIT || this.#bytes > PAGE_BYTES) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.#rows.length > 0) await this.write(this.#rows.splice(0), [...this.#content.values()]);
    this.#content.clear();
    this.#bytes = 0;
  }

  async #erasesAnything({ events }: Row): Promise<boolean> {
    const passages = events.filter(wordsErased.is).flatMap((event) => event.passages);
    return passages.length > 0 && (await this.content(passages)).size > 0;
  }
}
