import { sql, type Generated, type RawBuilder } from 'kysely';

/** Only an open session can be seen or played. One that is being imported is `arriving`. */
export type Status = 'arriving' | 'open' | 'deleted';

/** A row as it is stored. Every text is JSON or a plain word, and the body is shortened JSON. */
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

/** SQLite has no booleans, so both databases keep 0 or 1. */
export interface Tables {
  sessions: {
    id: string;
    game: string;
    secret: string;
    created: number;
    trial: 0 | 1;
    status: Status;
    status_since: number;
    restore: Generated<string>;
  };
  log: LogLine & { edition: Generated<number> };
  content: { session: string; id: string; seq: number; value: string };
  snapshots: { session: string; seq: number; state: Uint8Array };
  pictures: { session: string; id: string; type: string; bytes: Uint8Array };
  subscriptions: { session: string; id: string; value: string };
  webhooks: { session: string; version: string; value: string };
  mentions: { session: string; seat: string; discord_user: string };
  secrets: { name: string; value: string };
}

export const LINE_COLUMNS = [
  'session',
  'seq',
  'key',
  'format',
  'at',
  'seen_by',
  'marked',
  'body',
  'edition',
] as const satisfies (keyof Tables['log'])[];

/** An engine's `lines`, where the log has no tail. */
export async function plainLines(): Promise<RawBuilder<Tables['log']>> {
  return sql`log`;
}

/** For a query on `sessions`. */
export function lastInLog<Column extends keyof LogLine>(
  column: Column,
): RawBuilder<LogLine[Column] | null> {
  return sql`(
    select ${sql.ref(column)} from log where log.session = sessions.id order by seq desc limit 1)`;
}

/** The tables that hold a session's entries. */
export const SESSION_TABLES = [
  'log',
  'content',
  'snapshots',
  'pictures',
  'subscriptions',
  'webhooks',
  'mentions',
] as const satisfies (keyof Tables)[];

/** How every insert into `content` ends. */
export const REPLACE_CONTENT = `
  on conflict (session, id) do update set seq = excluded.seq, value = excluded.value
  where excluded.seq > content.seq and excluded.value <> content.value`;
