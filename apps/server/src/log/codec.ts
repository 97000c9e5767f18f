import { fieldsOf, passagesIn, withTexts, type Game } from '@roundkeeper/rules';
import { FORMAT, type Row, type Session } from '@roundkeeper/rules/session';
import { isRewritten, schemaOfEvent, sessionSchemaOf } from '@roundkeeper/rules/table';
import { freeze } from 'immer';
import { hash } from 'node:crypto';
import { pace } from '../pacing.ts';
import type { Content, StoredRow } from '../store/index.ts';

/** A document's id starts with this, and goes on with 132 bits of its hash. */
export const DOCUMENT = '#';
const HASH_LENGTH = 22;

/** A row as it was read. `refBytes` is the size of the content that it refers to, if any. */
export type LoggedRow = Row & Pick<StoredRow, 'refBytes'>;

/** Gives the JSON of those among these ids that exist. */
export type ContentReader = (ids: string[]) => Promise<Map<string, string>>;

export interface Packed<Value> {
  stored: Value;
  content: Content[];
}

/** Puts something in the place of each document in a value. */
type Documents<Value> = (value: Value, visit: (document: unknown) => unknown) => Value;

/**
 * Parts history from content. In the store a passage is its tag with no text, and a document is its
 * id. In memory both are in place, and all that holds an equal document shares one object.
 */
export class Codec {
  #ids = new WeakMap<object, string>();
  readonly #documents = new Map<string, WeakRef<object>>();

  constructor(private readonly game: Game) {}

  /** The content is the row's own passages, and every document that it holds. */
  packRow(row: Row): Packed<StoredRow> {
    const { seq, key } = row;
    const referred = new Map<string, string>();

    const bare = withTexts(row.events, ({ id, text }) => {
      // An emptied page is no erased passage: it takes the place of the old text.
      if (text !== '' || isRewritten(id)) referred.set(id, JSON.stringify(text));
      return '';
    });
    const events = this.#inEvents(bare, (document) => this.#refer(document, referred, true));

    const stored: StoredRow = { ...row, events, format: FORMAT };
    if (referred.size === 0) return { stored, content: [] };

    const all = Array.from(referred, ([id, value]) => ({ id, seq, value }));
    stored.refBytes = all.reduce((sum, { value }) => sum + Buffer.byteLength(value), 0);
    return { stored, content: all.filter(({ id }) => isDocument(id) || isWrittenBy(key, id)) };
  }

  /** The content is the documents that no row has stored: those that play has changed. */
  packSession(session: Session): Packed<string> {
    for (const [id, held] of this.#documents) if (!held.deref()) this.#documents.delete(id);

    const referred = new Map<string, string>();
    const bare = withTexts(session, () => '');
    const packed = this.#inSession(bare, (document) => this.#refer(document, referred, false));

    const { seq } = session.ledger;
    return {
      stored: JSON.stringify({ format: FORMAT, ...packed }),
      content: Array.from(referred, ([id, value]) => ({ id, seq, value })),
    };
  }

  async unpackRows(rows: StoredRow[], read: ContentReader): Promise<LoggedRow[]> {
    const inRows: Documents<LoggedRow[]> = (some, visit) =>
      some.map((row) => ({ ...row, events: this.#inEvents(row.events, visit) }));

    const all = rows.map(({ format, ...row }) => row);
    const referring = all.filter(({ refBytes }) => refBytes !== undefined);
    if (referring.length === 0) return all;

    const whole = (await this.#unpack(referring, inRows, read)).values();
    return all.map((row) => (row.refBytes === undefined ? row : (whole.next().value ?? row)));
  }

  async unpackRow(row: Row, read: ContentReader): Promise<Row> {
    return { ...row, events: await this.#unpack(row.events, this.#inEvents, read) };
  }

  unpackSession(stored: Session, read: ContentReader): Promise<Session> {
    return this.#unpack(stored, this.#inSession, read);
  }

  /** The same row, in which equal documents are one object. */
  share(row: Row): Row {
    const events = this.#inEvents(row.events, (document) => {
      const id = this.#refer(document, new Map(), false);
      return this.#documents.get(id)?.deref() ?? document;
    });
    return { ...row, events };
  }

  /** The content that a stored row refers to. */
  idsInRow({ events }: Row): string[] {
    return idsIn(events, this.#inEvents);
  }

  idsInSession(stored: Session): string[] {
    return idsIn(stored, this.#inSession);
  }

  /** For when the store may lack a document that was packed or read earlier. */
  forget(): void {
    this.#ids = new WeakMap();
    this.#documents.clear();
  }

  readonly #inEvents: Documents<Row['events']> = (events, visit) => {
    const { documents } = fieldsOf(this.game);
    return events.map((event) => documents.map(schemaOfEvent(this.game, event), event, visit));
  };

  readonly #inSession: Documents<Session> = (session, visit) =>
    fieldsOf(this.game).documents.map(sessionSchemaOf(this.game), session, visit);

  #refer(document: unknown, referred: Map<string, string>, evenIfKnown: boolean): string {
    if (typeof document !== 'object' || document === null)
      throw new Error('A document is no object');

    const known = this.#ids.get(document);
    if (known !== undefined && (!evenIfKnown || referred.has(known))) return known;

    const value = JSON.stringify(document);
    const id = known ?? DOCUMENT + hash('sha256', value, 'base64url').slice(0, HASH_LENGTH);
    referred.set(id, value);
    this.#hold(id, document);
    return id;
  }

  #hold(id: string, document: object): void {
    this.#ids.set(freeze(document, true), id);
    if (!this.#documents.get(id)?.deref()) this.#documents.set(id, new WeakRef(document));
  }

  async #unpack<Value>(
    stored: Value,
    inValue: Documents<Value>,
    read: ContentReader,
  ): Promise<Value> {
    const ids = idsIn(stored, inValue);
    const found = new Map<unknown, unknown>(
      ids.map((id) => [id, this.#documents.get(id)?.deref()]),
    );

    const lacking = ids.filter((id) => !found.get(id));
    for (const [id, json] of lacking.length > 0 ? await read(lacking) : []) {
      const value = this.#documents.get(id)?.deref() ?? JSON.parse(json);
      if (isDocument(id)) this.#hold(id, value);
      found.set(id, value);

      // A snapshot may refer to 500 large sheets, and the first walk of each is as dear as parsing it.
      passagesIn(value);
      await pace();
    }

    // A passage that the store lacks has been erased.
    const withPassages =
      ids.length === 0 ? stored : withTexts(stored, ({ id }) => String(found.get(id) ?? ''));
    return inValue(withPassages, (id) => {
      if (!found.get(id)) throw new Error(`The document ${String(id)} is missing`);
      return found.get(id);
    });
  }
}

export function isDocument(id: string): boolean {
  return id.startsWith(DOCUMENT);
}

/** Whether the row with this key stores this passage, and does not only copy it. */
export function isWrittenBy(key: string, passage: string): boolean {
  return isRewritten(passage) || passage.startsWith(`${key}.`);
}

function idsIn<Value>(stored: Value, inValue: Documents<Value>): string[] {
  const ids = new Set(passagesIn(stored).map(({ id }) => id));
  inValue(stored, (id) => {
    if (typeof id === 'string') ids.add(id);
    return id;
  });
  return [...ids];
}
