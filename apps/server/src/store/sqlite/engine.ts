import { CompiledQuery, Kysely, sql } from 'kysely';
import { dirname } from 'node:path';
import { NoRoom, type Engine, type ReadOnlyEngine } from '../engine.ts';
import {
  appliedMigrations,
  migrate,
  TAIL_MIGRATION,
  type SchemaDialect,
} from '../tables/migrations.ts';
import { plainLines, SESSION_TABLES, type Tables } from '../tables/schema.ts';
import { sqliteDialect } from './dialect.ts';
import { keepReserve, releaseReserve } from './folder.ts';
import { Reader } from './reader.ts';
import { Scrubber } from './scrubber.ts';
import { Tail, TailReader } from './tail.ts';
import { Writer } from './writer.ts';

const SCHEMA: SchemaDialect = {
  key: sql`text`,
  bytes: sql`blob`,
  hasTail: true,
  findMigrations: sql`select 1 from sqlite_schema where name = 'kysely_migration'`,
};

/** Deleting writes too, and so does opening. On a full disk they run again, in the reserve's room. */
async function withReserve(path: string, work: () => Promise<void>): Promise<void> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NoRoom)) throw error;
  }

  const hadReserve = await releaseReserve(dirname(path));
  try {
    await work();
  } finally {
    if (hadReserve) await keepReserve(dirname(path));
  }
}

function bare({ sql, parameters }: CompiledQuery) {
  return { sql, parameters };
}

export async function openSqlite(path: string): Promise<Engine> {
  const writer = new Writer(path);
  const scrubber = new Scrubber(path, writer);
  const reader = new Reader(path);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(reader, writer) });

  try {
    await withReserve(path, async () => {
      await writer.call('open', null);
      await migrate(db, SCHEMA);
    });
    await writer.call('watch', [...SESSION_TABLES]);
    reader.open();
  } catch (error) {
    reader.close();
    await writer.close();
    throw error;
  }

  const tail = new Tail(reader, writer, db);
  const pragma = (name: string) =>
    Number(Object.values(reader.all<object>(CompiledQuery.raw(`pragma file.${name}`))[0] ?? {})[0]);

  return {
    db,
    isSqlite: true,
    lines: tail.lines,
    lastLine: tail.lastLine,
    append: tail.append,
    clearTail: tail.clearTail,
    addToImport: (run) => writer.call('addToImport', run),
    writeIf: (first, rest) => writer.call('writeIf', { first: bare(first), rest: rest.map(bare) }),
    page: async (query, column) => reader.page(query.compile(), column),
    erase: (deletions) =>
      withReserve(path, async () => {
        await deletions();
        await scrubber.scrub();
      }),
    size: async () => (pragma('page_count') - pragma('freelist_count')) * pragma('page_size'),
    close: () => tail.close().finally(() => db.destroy()),
  };
}

/**
 * Migrates nothing and changes nothing. `unchanging` is for a file that no server uses, such as a
 * backup. Once `db.destroy()` resolves, the file is closed.
 */
export async function openSqliteReadOnly(
  path: string,
  { unchanging = false } = {},
): Promise<ReadOnlyEngine> {
  const reader = new Reader(path);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(reader) });
  const findMigrations = sql`select 1 from file.sqlite_schema where name = 'kysely_migration'`;
  try {
    if (unchanging) reader.openUnchanging();
    else reader.openAnywhere();
    const migrations = await appliedMigrations(db, { findMigrations });
    const lines = migrations.includes(TAIL_MIGRATION) ? new TailReader(reader).lines : plainLines;
    return { db, isSqlite: true, migrations, lines, checkUnchanged: () => reader.checkUnchanged() };
  } catch (error) {
    reader.close();
    throw error;
  }
}
