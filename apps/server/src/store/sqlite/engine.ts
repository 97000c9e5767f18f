import { Kysely, sql, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { RowsRefused, type Engine, type Run } from '../engine.ts';
import { PAGE_BYTES, StoreUnavailable } from '../contract.ts';
import { migrate } from '../tables/migrations.ts';
import { REPLACE_CONTENT, type Status, type Tables } from '../tables/schema.ts';

/**
 * Each append dirties two index pages of its session. A long write-ahead log lets many of those
 * writes share one checkpoint, which saves about a fifth of an append's cost.
 */
const PRAGMAS = `
  pragma busy_timeout = 2000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma fullfsync = on;
  pragma wal_autocheckpoint = 8000;
  pragma journal_size_limit = 40000000;
  pragma cache_size = -12000;
  pragma secure_delete = on;
`;

/**
 * A line that does not fit gets no session, which the column refuses. An `insert … select` would
 * be plainer, but goes through a temporary table whenever it reads the table that it writes.
 */
const INSERT_LINE = `
  insert into log (session, seq, key, format, at, seen_by, marked, body) values (
    (select id from sessions where id = ?1 and status = ?9
      and (?10 = 0 or exists (select 1 from log where session = ?1 and seq = ?10))),
    ?2, ?3, ?4, ?5, ?6, ?7, ?8
  )`;
const DOES_NOT_FIT = 'NOT NULL constraint failed: log.session';

const INSERT_CONTENT = `
  insert into content (session, id, seq, value) values (?, ?, ?, ?) ${REPLACE_CONTENT}`;

function reported<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new StoreUnavailable(error);
  }
}

function prepare(file: Database.Database, text: string): SqliteStatement {
  const statement = reported(() => file.prepare(text));
  return {
    reader: statement.reader,
    all: (values) => reported(() => statement.all(values)),
    run: (values) => reported(() => statement.run(values)),
    iterate: (values) => statement.iterate(values),
  };
}

function inserter(file: Database.Database): Engine['insert'] {
  const begin = file.prepare('begin immediate');
  const commit = file.prepare('commit');
  const insertLine = file.prepare(INSERT_LINE);
  const insertContent = file.prepare(INSERT_CONTENT);

  function insertRun({ session, after, lines, content }: Run, status: Status): boolean {
    try {
      for (const { seq, key, format, at, seen_by, marked, body } of lines) {
        insertLine.run([session, seq, key, format, at, seen_by, marked, body, status, after]);
      }
      for (const { id, seq, value } of content) insertContent.run([session, id, seq, value]);
      return true;
    } catch (error) {
      if (error instanceof Error && error.message === DOES_NOT_FIT) return false;
      throw error;
    }
  }

  return async (runs, status) => {
    try {
      begin.run([]);
      const skipped = runs.filter((run) => !insertRun(run, status));
      commit.run([]);
      return skipped.map((run) => run.session);
    } catch (error) {
      if (file.inTransaction) reported(() => file.exec('rollback'));
      if (error instanceof Database.SqliteError && error.code.startsWith('SQLITE_CONSTRAINT')) {
        throw new RowsRefused(error, /PRIMARYKEY|UNIQUE/.test(error.code));
      }
      throw new StoreUnavailable(error);
    }
  };
}

export async function openSqlite(path: string): Promise<Engine> {
  const file = new Database(path);
  file.exec(PRAGMAS);

  const statements = new LRUCache<string, SqliteStatement>({
    max: 100,
    memoMethod: (text) => prepare(file, text),
  });

  function close(): void {
    try {
      // Prepared statements keep the file open until they are collected, so empty the log now.
      reported(() => file.exec('pragma wal_checkpoint(truncate)'));
    } finally {
      statements.clear();
      file.close();
    }
  }

  const database = { prepare: (text: string) => statements.memo(text), close };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  await migrate(db, {
    key: sql`text`,
    bytes: sql`blob`,
    findMigrations: sql`select 1 from sqlite_schema where name = 'kysely_migration'`,
  });

  return {
    db,
    insert: inserter(file),
    async page(query, column) {
      const sized = await sql<Awaited<ReturnType<typeof query.execute>>[number]>`
        select * from (
          select *, sum(octet_length(${sql.ref(column)})) over (rows unbounded preceding) as bytes
          from ${query} as page
        ) where bytes - octet_length(${sql.ref(column)}) <= ${PAGE_BYTES}`.execute(db);
      return sized.rows;
    },
    async scrub() {
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    },
    async size() {
      const { rows } = await sql<{ bytes: number }>`
        select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
      return rows[0]?.bytes ?? 0;
    },
  };
}
