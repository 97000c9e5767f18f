import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Tables } from './schema.ts';

/** What the databases spell differently. */
export interface SchemaDialect {
  /** The type of text that is compared byte by byte. */
  key: RawBuilder<unknown>;
  bytes: RawBuilder<unknown>;
  /** Whether play is appended to a table of its own, with no index. */
  hasTail?: boolean;
  /** Selects a row if the table `kysely_migration` exists. */
  findMigrations: RawBuilder<unknown>;
  /** Keeps other processes from migrating until the transaction ends, if beginning it does not. */
  lock?: RawBuilder<unknown>;
}

type Migration = (dialect: SchemaDialect) => RawBuilder<unknown>[];

/**
 * The log has no foreign key, and a session no column for its head: either would add a lock or a
 * write to every append. JSON is text, because jsonb reorders keys and refuses some strings.
 */
export const firstTables: Migration = ({ key, bytes }) => [
  sql`create table sessions (
      id ${key} not null primary key,
      game text not null,
      secret text not null,
      created bigint not null,
      trial integer not null,
      status text not null,
      status_since bigint not null
    )`,
  sql`create table log (
      session ${key} not null,
      seq integer not null,
      key ${key} not null,
      format integer not null,
      at bigint not null,
      seen_by text not null,
      marked integer not null,
      body text not null,
      primary key (session, seq)
    )`,
  // The condition is always true. It keeps a planner from using this index to look for a seq.
  sql`create unique index log_keys on log (session, key) where key <> ''`,
  sql`create index log_marks on log (session, seq) where marked = 1`,
  sql`create table snapshots (
      session ${key} not null,
      seq integer not null,
      state ${bytes} not null,
      primary key (session, seq)
    )`,
  sql`create table pictures (
      session ${key} not null,
      id ${key} not null,
      type text not null,
      bytes ${bytes} not null,
      primary key (session, id)
    )`,
];

const content: Migration = ({ key }) => [
  sql`alter table log add column edition integer not null default 0`,
  sql`create table content (
    session ${key} not null,
    id ${key} not null,
    seq integer not null,
    value text not null,
    primary key (session, id)
  )`,
];

const restores: Migration = () => [
  sql`alter table sessions add column restore text not null default ''`,
];

const secrets: Migration = ({ key }) => [
  sql`create table secrets (name ${key} not null primary key, value text not null)`,
];

const notices: Migration = ({ key }) => [
  sql`create table subscriptions (
    session ${key} not null,
    id ${key} not null,
    value text not null,
    primary key (session, id)
  )`,
  sql`create table webhooks (
    session ${key} not null primary key,
    version ${key} not null,
    value text not null
  )`,
  sql`create table mentions (
    session ${key} not null,
    seat ${key} not null,
    discord_user text not null,
    primary key (session, seat)
  )`,
];

const CREATE_TAIL = sql`create table tail (
  id integer primary key,
  session text not null,
  seq integer not null,
  key text not null,
  format integer not null,
  at bigint not null,
  seen_by text not null,
  marked integer not null,
  body text not null,
  edition integer not null default 0
)`;

const tail: Migration = ({ hasTail }) => (hasTail ? [CREATE_TAIL] : []);

export const TAIL_MIGRATION = '006-tail';

const MIGRATIONS = new Map([
  ['001-first-tables', firstTables],
  ['002-content', content],
  ['003-restores', restores],
  ['004-secrets', secrets],
  ['005-notices', notices],
  [TAIL_MIGRATION, tail],
]);

/** Its name and columns are those that 1.0.0 reads, which then knows to refuse a newer database. */
const CREATE_MIGRATIONS = sql`create table if not exists kysely_migration (
  name varchar(255) not null primary key,
  "timestamp" varchar(255) not null
)`;

export async function appliedMigrations(
  db: Kysely<Tables>,
  dialect: Pick<SchemaDialect, 'findMigrations'>,
): Promise<string[]> {
  if ((await dialect.findMigrations.execute(db)).rows.length === 0) return [];

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const done = rows.map(({ name }) => name);
  if (done.some((name) => !MIGRATIONS.has(name))) {
    throw new Error('it was written by a newer Roundkeeper');
  }
  return done;
}

async function pending(db: Kysely<Tables>, dialect: SchemaDialect): Promise<[string, Migration][]> {
  const done = await appliedMigrations(db, dialect);
  return [...MIGRATIONS].filter(([name]) => !done.includes(name));
}

/**
 * Runs all that is pending in one transaction, and neither writes nor locks if nothing is. Kysely's
 * migrator makes its tables outside the lock, and takes those of any Postgres schema for its own.
 */
export async function migrate(db: Kysely<Tables>, dialect: SchemaDialect): Promise<void> {
  if ((await pending(db, dialect)).length === 0) return;

  await db.transaction().execute(async (transaction) => {
    await dialect.lock?.execute(transaction);
    await CREATE_MIGRATIONS.execute(transaction);

    for (const [name, migration] of await pending(transaction, dialect)) {
      for (const statement of migration(dialect)) await statement.execute(transaction);
      const now = new Date().toISOString();
      await sql`insert into kysely_migration values (${name}, ${now})`.execute(transaction);
    }
  });
}
