import { Kysely, sql } from 'kysely';
import postgres, { type Sql } from 'postgres';
import { RowsRefused, type Channel, type Engine } from './engine.ts';
import { postgresDialect, unavailable } from './postgres-dialect.ts';
import { migrate, type LogLine, type Tables } from './tables.ts';

const CHANNEL = 'roundkeeper';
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

/**
 * A whole commit is this one statement, and so one round trip. Each column arrives as one text with
 * a line for each row, which needs no escaping. The subselects hide the number of rows from the
 * planner, which would otherwise plan every call afresh.
 */
const INSERT_LINES = `
  with sent as (
    select line.*, (
      (select status from sessions where id = line.session) = $10
      and (after = 0 or exists (select from log where session = line.session and seq = after offset 0))
    ) as fits
    from unnest(
      (select string_to_array($1, E'\\n')),
      (select string_to_array($2, E'\\n')::integer[]),
      (select string_to_array($3, E'\\n')),
      (select string_to_array($4, E'\\n')::integer[]),
      (select string_to_array($5, E'\\n')::bigint[]),
      (select string_to_array($6, E'\\n')),
      (select string_to_array($7, E'\\n')::integer[]),
      (select string_to_array($8, E'\\n')),
      (select string_to_array($9, E'\\n')::integer[])
    ) as line (session, seq, key, format, at, seen_by, marked, body, after)
  ), stored as (
    insert into log (session, seq, key, format, at, seen_by, marked, body)
    select session, seq, key, format, at, seen_by, marked, body from sent where fits
  )
  select session from sent where fits is not true`;

const COLUMNS = ['session', 'seq', 'key', 'format', 'at', 'seen_by', 'marked', 'body'] as const;

function inserter(pool: Sql): Engine['insert'] {
  return async (runs, status) => {
    const lines: LogLine[] = [];
    const afters: number[] = [];
    // Every process takes the sessions in the same order, so that two commits cannot deadlock.
    for (const run of runs.toSorted((a, b) => (a.session < b.session ? -1 : 1))) {
      for (const line of run.lines) {
        lines.push(line);
        afters.push(run.after);
      }
    }
    const columns = COLUMNS.map((column) => lines.map((line) => line[column]).join('\n'));
    const values = [...columns, afters.join('\n'), status];

    try {
      const skipped = await pool.unsafe<{ session: string }[]>(INSERT_LINES, values, {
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

function channel(pool: Sql): Channel {
  return {
    async send(payload) {
      await pool.notify(CHANNEL, payload);
    },
    async open(hear, reconnected) {
      await pool.listen(CHANNEL, hear, reconnected);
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

export async function openPostgres(url: string): Promise<Engine> {
  const pool = postgres(url, {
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
  const db = new Kysely<Tables>({ dialect: postgresDialect(pool) });

  try {
    await requireUtf8(db);
    await migrate(db, { key: 'text collate "C"', bytes: 'bytea' });
  } catch (error) {
    await db.destroy();
    throw error;
  }

  return {
    db,
    channel: channel(pool),
    insert: inserter(pool),
    async size() {
      const [database] = await pool<{ bytes: number }[]>`
        select pg_database_size(current_database()) as bytes`.catch(unavailable);
      return database?.bytes ?? 0;
    },
  };
}
