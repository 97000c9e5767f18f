import { Kysely, sql, type SelectQueryBuilder } from 'kysely';
import { createHash } from 'node:crypto';
import postgres, { type Sql } from 'postgres';
import { PAGE_BYTES } from '../contract.ts';
import {
  RowsRefused,
  type Channel,
  type Engine,
  type ReadOnlyEngine,
  type Run,
} from '../engine.ts';
import { postgresDialect, unavailable } from './dialect.ts';
import { appliedMigrations, migrate, type SchemaDialect } from '../tables/migrations.ts';
import {
  lastInLog,
  plainLines,
  REPLACE_CONTENT,
  type Status,
  type Tables,
} from '../tables/schema.ts';

const BIGINT = 20;
const UNIQUE_VIOLATION = '23505';
/** Bad data, a broken constraint, a deadlock, or a value too large to index. */
const FAULT_OF_A_ROW = /^(22|23|40|54)/;

/**
 * Every query here has an index that gives its rows in order. Left to choose, Postgres plans scans
 * while the tables are small, and keeps those plans as they grow. It rules a scan out by giving it
 * a huge cost, which must not set off the compiler.
 */
const ALWAYS_BY_INDEX = {
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  enable_sort: 'off',
  jit: 'off',
};

const SCHEMA: SchemaDialect = {
  key: sql`text collate "C"`,
  bytes: sql`bytea`,
  findMigrations: sql`
    select from pg_tables where schemaname = current_schema() and tablename = 'kysely_migration'`,
  // The number is the one that 1.0.0 locks.
  lock: sql`select pg_advisory_xact_lock(3853314791062309107)`,
};

/** No JSON text holds this control character, shortened or not, so values that are joined by it need no escaping. */
const SEPARATOR = '\x1f';

/** The subselect hides the number of rows from the planner, which would plan every call afresh. */
function column(parameter: number, type = 'text'): string {
  return `(select string_to_array($${parameter}, '${SEPARATOR}')::${type}[])`;
}

/** Whether the run of the line or entry may go in. One empty text makes no array, and so a null. */
const FITS = `
  (select status = $1 and restore = coalesce(given.restore, '')
    from sessions where id = given.session)
  and (after = 0 or exists (select from log where session = given.session and seq = after offset 0))`;

const STORE_LINES = `
  lines as (
    select given.*, (${FITS}) as fits
    from unnest(
      ${column(2)}, ${column(3)}, ${column(4, 'integer')}, ${column(5, 'integer')}, ${column(6)},
      ${column(7, 'integer')}, ${column(8, 'bigint')}, ${column(9)}, ${column(10, 'integer')},
      ${column(11)}
    ) as given (session, restore, after, seq, key, format, at, seen_by, marked, body)
  ), stored_lines as (
    insert into log (session, seq, key, format, at, seen_by, marked, body)
    select session, seq, key, format, at, seen_by, marked, body from lines where fits
  )`;

const STORE_CONTENT = `
  entries as (
    select given.*, (${FITS}) as fits
    from unnest(
      ${column(12)}, ${column(13)}, ${column(14, 'integer')}, ${column(15)},
      ${column(16, 'integer')}, ${column(17)}
    ) as given (session, restore, after, id, seq, value)
  ), stored_entries as (
    insert into content (session, id, seq, value)
    select session, id, seq, value from entries where fits ${REPLACE_CONTENT}
  )`;

/** A whole commit is one of these statements, and so one round trip. Each column is one text. */
const INSERT_LINES = `with ${STORE_LINES} select session from lines where fits is not true`;
const INSERT_WITH_CONTENT = `
  with ${STORE_LINES}, ${STORE_CONTENT}
  select session from lines where fits is not true
  union all select session from entries where fits is not true`;

const RUN_COLUMNS = ['session', 'restore', 'after'] as const;
const LINE_COLUMNS = ['seq', 'key', 'format', 'at', 'seen_by', 'marked', 'body'] as const;
const CONTENT_COLUMNS = ['id', 'seq', 'value'] as const;

function columnsOf<Item>(
  runs: Run[],
  itemsOf: (run: Run) => Item[],
  names: readonly (keyof Item)[],
): string[] {
  const items: Item[] = [];
  const owners: Run[] = [];
  for (const run of runs) {
    for (const item of itemsOf(run)) {
      items.push(item);
      owners.push(run);
    }
  }
  return [
    ...RUN_COLUMNS.map((name) => owners.map((run) => run[name]).join(SEPARATOR)),
    ...names.map((name) => items.map((item) => item[name]).join(SEPARATOR)),
  ];
}

function inserter(pool: Sql): (runs: Run[], status: Status) => Promise<string[]> {
  return async (unsorted, status) => {
    // Every process takes the sessions in the same order, so that two commits cannot deadlock.
    const runs = unsorted.toSorted((a, b) => (a.session < b.session ? -1 : 1));
    const values = [status, ...columnsOf(runs, (run) => run.lines, LINE_COLUMNS)];
    const hasContent = runs.some((run) => run.content.length > 0);
    if (hasContent) values.push(...columnsOf(runs, (run) => run.content, CONTENT_COLUMNS));
    const statement = hasContent ? INSERT_WITH_CONTENT : INSERT_LINES;

    try {
      const skipped = await pool.unsafe<{ session: string }[]>(statement, values, {
        prepare: true,
      });
      return skipped.map((line) => line.session);
    } catch (error) {
      if (error instanceof postgres.PostgresError && FAULT_OF_A_ROW.test(error.code)) {
        throw new RowsRefused(error, error.code === UNIQUE_VIOLATION);
      }
      return unavailable(error);
    }
  };
}

function conditionalWriter(db: Kysely<Tables>): Engine['writeIf'] {
  return async (first, rest) => {
    // A statement by itself saves two round trips.
    if (rest.length === 0) return Boolean((await db.executeQuery(first)).numAffectedRows);

    return db.transaction().execute(async (transaction) => {
      if (!(await transaction.executeQuery(first)).numAffectedRows) return false;
      for (const query of rest) await transaction.executeQuery(query);
      return true;
    });
  };
}

/** Postgres knows the length of a large value without reading it, so those left out cost little. */
function pager(db: Kysely<Tables>): Engine['page'] {
  return async <Found>(query: SelectQueryBuilder<Tables, keyof Tables, Found>, name: string) => {
    const size = sql`octet_length(${sql.ref(name)})`;
    const { rows } = await sql<Found>`
      select * from (
        select *, sum(${size}) over (rows unbounded preceding) as bytes from ${query} as found
      ) as sized where bytes - ${size} <= ${sql.lit(PAGE_BYTES)}`.execute(db);
    return rows;
  };
}

/** Notifications reach a whole database, so each schema has a channel. A name holds 63 bytes. */
function channel(pool: Sql, schema: string): Channel {
  const digest = createHash('sha256').update(schema).digest('hex').slice(0, 32);
  const name = schema === 'public' ? 'roundkeeper' : `roundkeeper_${digest}`;
  return {
    async send(payload) {
      await pool.notify(name, payload);
    },
    async open(receive, reconnected) {
      await pool.listen(name, receive, reconnected);
    },
  };
}

/** Any other encoding would refuse somebody's name or apostrophe in the middle of a game. */
async function requireUtf8(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII converts nothing, and so keeps UTF-8 as it comes.
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Error(`its encoding is ${encoding}. Create the database with ENCODING 'UTF8'`);
}

/** The tables are in the first schema of the search path that exists. */
async function currentSchema(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  const first = rows[0]?.name;
  if (!first)
    throw new Error('its search_path names no schema that exists. Create the schema first');
  await requireNoTablesLaterOnPath(db, first);
  return first;
}

/** 1.0.0 used its tables wherever on the search path they were, and new ones would hide them. */
async function requireNoTablesLaterOnPath(db: Kysely<Tables>, first: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select schemaname as name from pg_indexes
    where tablename = 'log' and indexname = 'log_keys' and schemaname = any(current_schemas(false))
    order by array_position(current_schemas(false), schemaname)`.execute(db);
  const holder = rows[0]?.name ?? first;
  if (holder === first) return;
  throw new Error(
    `Roundkeeper's tables are in the schema ${holder}, and ${first} is before it in the search path. ` +
      `Add ?search_path=${holder} to the URL to use them, or ?search_path=${first} to start afresh`,
  );
}

function connect(url: string): Sql {
  return postgres(url, {
    max: 8,
    // A database that is gone or frozen must become a 503 soon, and be found again soon.
    connect_timeout: 3,
    query_timeout: 15,
    cancel_timeout: 2,
    backoff: (attempt) => Math.min(0.05 * 2 ** attempt, 1),
    fetch_types: false,
    onnotice: () => {},
    connection: { application_name: 'roundkeeper', ...ALWAYS_BY_INDEX },
    // Ours are times and sizes, which fit in a number.
    types: { bigint: { to: BIGINT, from: [BIGINT], parse: Number, serialize: String } },
  });
}

export async function openPostgresReadOnly(url: string): Promise<ReadOnlyEngine> {
  const db = new Kysely<Tables>({ dialect: postgresDialect(connect(url)) });
  try {
    await currentSchema(db);
    const migrations = await appliedMigrations(db, SCHEMA);
    return { db, isSqlite: false, migrations, lines: plainLines, checkUnchanged() {} };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openPostgres(url: string): Promise<Engine> {
  const pool = connect(url);
  const db = new Kysely<Tables>({ dialect: postgresDialect(pool) });

  let schema: string;
  try {
    await requireUtf8(db);
    schema = await currentSchema(db);
    await migrate(db, SCHEMA);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  const insert = inserter(pool);
  return {
    db,
    isSqlite: false,
    channel: channel(pool, schema),
    lines: plainLines,
    lastLine: async () => lastInLog,
    append: (runs) => insert(runs, 'open'),
    clearTail: async () => {},
    addToImport: async (run) => (await insert([run], 'arriving')).length === 0,
    writeIf: conditionalWriter(db),
    close: () => db.destroy(),
    page: pager(db),
    // Only a vacuum removes dead rows, and autovacuum knows best when.
    erase: (deletions) => deletions(),
    async size() {
      const [tables] = await pool<{ bytes: number }[]>`
        select sum(pg_total_relation_size(name::regclass))::bigint as bytes
        from unnest(array['sessions', 'log', 'content', 'snapshots', 'pictures']) as name`.catch(
        unavailable,
      );
      return tables?.bytes ?? 0;
    },
  };
}
