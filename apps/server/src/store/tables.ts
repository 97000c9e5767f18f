import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** Only an open session can be seen or played. */
export type Status = 'arriving' | 'open' | 'deleted';

/** A row as it is stored. Every text is JSON or a plain word, so none holds a control character. */
export interface LogLine {
  session: string;
  seq: number;
  key: string;
  format: number;
  at: number;
  seen_by: string;
  marked: 0 | 1;
  body: string;
}

/** There are no booleans here, because binding one aborts the process in libsql. */
export interface Tables {
  sessions: {
    id: string;
    game: string;
    secret: string;
    created: number;
    trial: 0 | 1;
    status: Status;
    status_since: number;
  };
  log: LogLine;
  snapshots: { session: string; seq: number; state: Uint8Array };
  pictures: { session: string; id: string; type: string; bytes: Uint8Array };
}

/** The two column types that the databases spell differently. */
export interface ColumnTypes {
  /** Text that is compared byte by byte. */
  key: string;
  bytes: string;
}

/**
 * The log has no foreign key, and a session no column for its head: either would add a lock or a
 * write to every append. JSON is text, because jsonb reorders keys and refuses some strings.
 */
function firstTables(types: ColumnTypes): Migration {
  const key = sql.raw(types.key);
  const bytes = sql.raw(types.bytes);
  const statements = [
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

  return {
    async up(db) {
      for (const statement of statements) await statement.execute(db);
    },
  };
}

export async function migrate(db: Kysely<Tables>, types: ColumnTypes): Promise<void> {
  const migrations = { '001-first-tables': firstTables(types) };
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });

  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer Roundkeeper', { cause: error });
  }
  if (error) throw error;
}
