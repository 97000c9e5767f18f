import { isErased, passagesIn } from '@roundkeeper/rules';
import { keyOfEntry, type Row } from '@roundkeeper/rules/session';
import {
  isRewritten,
  pictureRemoved,
  schemaOfEvent,
  sessionSchemaOf,
  withoutWords,
  wordsErased,
  type Erasure,
} from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';
import type { Snapshot, StoredRow } from '../store/index.ts';
import { DOCUMENT, type LoggedRow, type Packed } from './codec.ts';
import { ifUnreadable, type SessionLog } from './log.ts';

export function erases({ events }: Pick<Row, 'events'>): boolean {
  return events.some((event) => wordsErased.is(event) || pictureRemoved.is(event));
}

/** Whether the row takes a name out, and so changes the rows before it. */
export function renames({ events }: Row): boolean {
  return events.some((event) => wordsErased.is(event) && event.names.length > 0);
}

/**
 * Clears the store of what a row has taken out. No process answers, publishes or appends past the
 * row until it has done this, so only a log's last row can be unfinished. It is safe to do again,
 * and on several processes at once.
 */
export async function finishErasure(log: SessionLog, row: Row): Promise<void> {
  if (erases(row)) log.erasedAt = Math.max(log.erasedAt, row.seq);
  if (renames(row)) log.renamedAt = row.seq;

  for (const event of row.events) {
    if (pictureRemoved.is(event)) await log.store.deletePicture(log.id, event.picture);
    if (wordsErased.is(event)) await new WordErasure(log, event, row.seq).run(row);
  }
  if (renames(row)) log.codec.forget();
}

class WordErasure {
  /** The content that rows and snapshots refer to once they are rewritten. */
  readonly #used = new Set<string>();

  constructor(
    private readonly log: SessionLog,
    private readonly erasure: Erasure,
    /** The row that asked for it, which is also the edition of the rows that it rewrites. */
    private readonly seq: number,
  ) {}

  async run({ events }: Row): Promise<void> {
    const { store, id } = this.log;
    const { passages, names } = this.erasure;
    const nameIds = passagesIn(names).map((name) => name.id);
    const isRenaming = names.some(({ was }) => !isErased(was));

    await (isRenaming ? this.#rename() : this.#clearFingerprints());
    // A page that this row saves is a recap that quoted the words.
    await this.#clearSaves([...passages, ...passagesIn(events).map((passage) => passage.id)]);
    const documents = isRenaming ? await this.#unusedDocuments(nameIds) : [];

    // The names go last, since their being there is what says that the job is unfinished.
    await store.eraseContent(id, [...documents, ...passages, ...nameIds], this.seq);
  }

  /** The row that wrote a passage has a hash of its command, which would give the passage away. */
  async #clearFingerprints(): Promise<void> {
    const { store, id } = this.log;
    const written = this.erasure.passages.filter((passage) => !isRewritten(passage));
    for (const key of new Set(written.map(keyOfEntry))) {
      const row = await store.rowByKey(id, key).catch(ifUnreadable);
      if (row?.fingerprint) await this.#rewriteRows([row]);
    }
  }

  /** So has each save of a page, and one that changed nothing does not even say which page. */
  async #clearSaves(passages: string[]): Promise<void> {
    const { store, id, codec } = this.log;
    const ofPages = new Set(passages.filter(isRewritten));
    if (ofPages.size === 0) return;

    const maySave = (row: StoredRow) =>
      row.events.length === 0 ||
      (row.refBytes !== undefined && codec.idsInRow(row).some((held) => ofPages.has(held)));

    for await (const rows of this.log.readableRows(this.seq - 1)) {
      const saves = rows.filter((row) => row.fingerprint !== '' && maySave(row));
      const cleared = saves.map((row) => ({ ...row, fingerprint: '' }));
      await store.replaceRows(id, this.seq, cleared, []);
    }
  }

  async #rename(): Promise<void> {
    const { store, id } = this.log;
    for await (const page of this.log.readableRows(this.seq)) await this.#rewriteRows(page);

    let snapshot = await store.snapshot(id);
    while (snapshot) {
      await this.#rewriteSnapshot(snapshot);
      await pace();
      snapshot = await store.snapshot(id, snapshot.seq - 1);
    }
  }

  /** None if another process has finished first: the log may have changed since it was read here. */
  async #unusedDocuments(nameIds: string[]): Promise<string[]> {
    const { store, id } = this.log;
    const documents = await store.contentIds(id, DOCUMENT, this.seq);
    const isFinished = (await store.content(id, nameIds)).size === 0;
    return isFinished ? [] : documents.filter((document) => !this.#used.has(document));
  }

  /** A damaged row is left as it is, and does not keep the others from being rewritten. */
  async #rewriteRows(page: StoredRow[]): Promise<void> {
    const { store, id, codec } = this.log;
    const rows = await this.log.unpack(page).catch(ifUnreadable);
    if (!rows) {
      if (page.length > 1) for (const row of page) await this.#rewriteRows([row]);
      return;
    }

    const changed: Packed<StoredRow>[] = [];
    for (const row of rows) {
      await pace();
      const rewritten = this.#rewritten(row);
      if (rewritten) changed.push(rewritten);
    }
    const replaced = new Map(changed.map(({ stored }) => [stored.seq, stored]));
    for (const row of page) this.#use(codec.idsInRow(replaced.get(row.seq) ?? row));
    if (changed.length === 0) return;

    const content = changed.flatMap((packed) => packed.content);
    await store.replaceRows(id, this.seq, [...replaced.values()], content);
  }

  #rewritten({ refBytes, ...row }: LoggedRow): Packed<StoredRow> | undefined {
    const { game, codec } = this.log;
    if (row.seq === this.seq) return undefined;

    const events = row.events.map((event) =>
      withoutWords(game, schemaOfEvent(game, event), event, this.erasure),
    );
    const isSame = events.every((event, place) => event === row.events[place]);
    // The first row's edition is what turns away the snapshots of a process that lags behind.
    if (isSame && row.seq > 1) return undefined;
    return codec.packRow({ ...row, events, fingerprint: '' });
  }

  async #rewriteSnapshot(snapshot: Snapshot): Promise<void> {
    const { store, id, game, codec } = this.log;
    const { seq } = snapshot;
    const was = await this.log.unpackSnapshot(snapshot);
    if (!was) {
      await store.saveSnapshot(id, { seq, state: '' });
      return;
    }

    const now = seq < this.seq ? withoutWords(game, sessionSchemaOf(game), was, this.erasure) : was;
    const stored = now === was ? snapshot.state : await this.log.saveSnapshot(now);
    this.#use(codec.idsInSession(JSON.parse(stored)));
  }

  #use(ids: string[]): void {
    for (const id of ids) this.#used.add(id);
  }
}
