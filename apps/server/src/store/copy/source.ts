import { sql, type Kysely, type RawBuilder } from 'kysely';
import { PAGE_BYTES, StoreUnavailable, type NewSession } from '../contract.ts';
import type { ReadOnlyEngine } from '../engine.ts';
import { plainLines, type Tables } from '../tables/schema.ts';

export type CopiedTable = Exclude<keyof Tables, 'sessions' | 'secrets'>;
export type Kind = 'number' | 'text' | 'json' | 'bytes';
export type Key = string | number;
/** A table's row as the database gives it. In a damaged one, a column may hold anything. */
export type Entry = Record<string, unknown>;

interface Layout<Column> {
  /** Tells a session's entries apart. */
  key: Column;
  /** The one column that may be large. */
  large: Column;
  columns: Record<Exclude<Column, 'session'> & string, Kind>;
}

/** Every table and every column, so that one added to the schema does not compile until it is here. */
export const LAYOUTS: { [Table in CopiedTable]: Layout<keyof Tables[Table] & string> } = {
  log: {
    key: 'seq',
    large: 'body',
    columns: {
      seq: 'number',
      key: 'json',
      format: 'number',
      at: 'number',
      seen_by: 'json',
      marked: 'number',
      body: 'json',
      edition: 'number',
    },
  },
  content: { key: 'id', large: 'value', columns: { id: 'text', seq: 'number', value: 'json' } },
  snapshots: { key: 'seq', large: 'state', columns: { seq: 'number', state: 'bytes' } },
  pictures: { key: 'id', large: 'bytes', columns: { id: 'text', type: 'text', bytes: 'bytes' } },
  subscriptions: { key: 'id', large: 'value', columns: { id: 'text', value: 'json' } },
  webhooks: { key: 'version', large: 'value', columns: { version: 'text', value: 'json' } },
  mentions: { key: 'seat', large: 'discord_user', columns: { seat: 'text', discord_user: 'text' } },
};

/** The migration that made each table. An older database lacks some. */
const MADE_BY: Record<CopiedTable, string> = {
  log: '001-first-tables',
  snapshots: '001-first-tables',
  pictures: '001-first-tables',
  content: '002-content',
  subscriptions: '005-notices',
  webhooks: '005-notices',
  mentions: '005-notices',
};

/** A few milliseconds' reading, since the host's page makes its backup within the server. */
const KEYS_AT_ONCE = 512;
const SQLITE_CORRUPT = 'database disk image is malformed';

/** One session as it stands at one moment, read in pages without being decoded. */
export class SessionSource {
  constructor(
    private readonly transaction: Kysely<Tables>,
    readonly record: NewSession,
    private readonly isSqlite: boolean,
    private readonly migrations: string[],
    private readonly lines: { table: RawBuilder<unknown>; isWhole: boolean },
  ) {}

  /** `lost` is told of each entry that the database cannot read. With no key, it is all the rest. */
  async *pages(table: CopiedTable, lost: (key?: Key) => void): AsyncGenerator<Entry[]> {
    if (!this.#has(table)) return;

    for (let after: Key | undefined; ;) {
      const keys: Key[] | undefined = await this.#keys(table, after).catch(unlessDamage);
      if (!keys) return lost();
      if (keys.length === 0) return table === 'log' && !this.lines.isWhole ? lost() : undefined;

      for (const page of await this.#paged(table, keys)) yield* this.#read(table, page, lost);
      after = keys.at(-1);
    }
  }

  #from(table: CopiedTable): RawBuilder<unknown> {
    return table === 'log' ? sql`${this.lines.table} as log` : sql.table(table);
  }

  #has(table: CopiedTable): boolean {
    return this.migrations.includes(MADE_BY[table]);
  }

  /** From the index alone, which a damaged page of the table leaves readable. */
  async #keys(table: CopiedTable, after: Key | undefined): Promise<Key[]> {
    const key = sql.ref(LAYOUTS[table].key);
    const { rows } = await sql<{ found: Key }>`
      select ${key} as found from ${this.#from(table)}
      where session = ${this.record.id} ${after === undefined ? sql`` : sql`and ${key} > ${after}`}
      order by ${key} limit ${sql.lit(KEYS_AT_ONCE)}`.execute(this.transaction);
    return rows.map(({ found }) => found);
  }

  /** Both databases know the length of a large value without reading it. */
  async #paged(table: CopiedTable, keys: Key[]): Promise<Key[][]> {
    const size = sql`octet_length(${sql.ref(LAYOUTS[table].large)}) as size`;
    const sizes = await this.#select(table, keys, [size]).catch(unlessDamage);

    const pages: Key[][] = [];
    let bytes = Infinity;
    keys.forEach((key, at) => {
      const size = Number(sizes?.[at]?.size ?? PAGE_BYTES);
      bytes += size;
      if (bytes <= PAGE_BYTES) return pages.at(-1)?.push(key);
      pages.push([key]);
      bytes = size;
    });
    return pages;
  }

  async *#read(
    table: CopiedTable,
    keys: Key[],
    lost: (key?: Key) => void,
  ): AsyncGenerator<Entry[]> {
    const columns = Object.entries(LAYOUTS[table].columns).map(([name, kind]) => {
      const column = sql.ref(name);
      if (name === 'edition' && !this.#has('content')) return sql`0 as ${column}`;
      if (!this.isSqlite) return column;

      // The driver would change text that is not UTF-8, and refuse an integer garbled into a huge one.
      if (kind === 'json') return sql`cast(${column} as blob) as ${column}`;
      if (kind !== 'number') return column;
      return sql`iif(typeof(${column}) = 'integer', ${column} * 1.0, null) as ${column}`;
    });

    const entries = await this.#select(table, keys, columns).catch(unlessDamage);
    if (entries) yield entries;
    else if (keys.length === 1) lost(keys[0]);
    else for (const key of keys) yield* this.#read(table, [key], lost);
  }

  async #select(table: CopiedTable, keys: Key[], columns: unknown[]): Promise<Entry[]> {
    const key = sql.ref(LAYOUTS[table].key);
    const { rows } = await sql<Entry>`
      select ${sql.join(columns)} from ${this.#from(table)}
      where session = ${this.record.id} and ${key} between ${keys[0]} and ${keys.at(-1)}
      order by ${sql.table(table)}.${key}`.execute(this.transaction);
    return rows;
  }
}

/** SQLite reads on after a damaged page. Its driver gives only the text of that result code. */
function unlessDamage(error: unknown): undefined {
  if (error instanceof StoreUnavailable && error.message === SQLITE_CORRUPT) return undefined;
  throw error;
}

export async function sessionIds({ db, migrations }: ReadOnlyEngine): Promise<string[]> {
  if (migrations.length === 0) return [];
  const open = db.selectFrom('sessions').select('id').where('status', '=', 'open');
  return (await open.orderBy('id').execute()).map(({ id }) => id);
}

/**
 * Rows are rewritten and content is erased during play, so only a transaction sees them agree. Each
 * session has its own, since SQLite cannot erase while one lasts. One deleted by now is passed over.
 */
export async function inSession(
  { db, isSqlite, migrations, lines }: ReadOnlyEngine,
  id: string,
  use: (session: SessionSource) => Promise<void>,
): Promise<void> {
  const transaction = await db.startTransaction().execute();
  try {
    if (!isSqlite) {
      await sql`set transaction isolation level repeatable read, read only`.execute(transaction);
    }
    const found = await transaction
      .selectFrom('sessions')
      .select(['id', 'game', 'secret', 'created', 'trial'])
      .where('id', '=', id)
      .where('status', '=', 'open')
      .executeTakeFirst();
    if (!found) return;

    const record = { ...found, trial: found.trial === 1 };
    const whole = await lines(id).catch(unlessDamage);
    const log = { table: whole ?? (await plainLines()), isWhole: whole !== undefined };
    await use(new SessionSource(transaction, record, isSqlite, migrations, log));
  } finally {
    // After a damaged page SQLite refuses to commit, even what only read.
    await transaction.rollback().execute();
  }
}
