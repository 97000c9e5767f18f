import { sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import { searchable, toRow } from './lines.ts';
import type { Reader, Store } from './store.ts';
import type { Tables } from './tables.ts';

const LARGEST_SEQ = 2 ** 31 - 1;
const HEADS_AT_ONCE = 512;

/** Lets a caller pass `Infinity` for "no bound", which an integer column cannot be compared with. */
export function bounded(seq: number): number {
  return Math.min(seq, LARGEST_SEQ);
}

export const headOfSession = sql<number>`
  coalesce((select max(seq) from log where log.session = sessions.id), 0)`;

export async function readHeads(db: Kysely<Tables>, ids: string[]): Promise<Map<string, number>> {
  const heads = new Map<string, number>();
  for (let start = 0; start < ids.length; start += HEADS_AT_ONCE) {
    const some = ids.slice(start, start + HEADS_AT_ONCE).map(searchable);
    // Each length of list is another prepared statement, so round it up to a power of two.
    while (!Number.isInteger(Math.log2(some.length))) some.push('');

    const found = await db
      .selectFrom('sessions')
      .select(['id', headOfSession.as('head')])
      .where('id', 'in', some)
      .where('status', '=', 'open')
      .execute();
    for (const { id, head } of found) heads.set(id, head);
  }
  return heads;
}

function seenBy(reader: Reader): Expression<SqlBool> {
  if (reader === 'gm') return sql`true`;
  if (reader === 'public') return sql`seen_by = '"all"'`;

  // LIKE would ignore case in SQLite, and take an underscore for a wildcard.
  const listed = sql`replace(seen_by, ${JSON.stringify(reader.seat)}, '') <> seen_by`;
  return sql`(seen_by in ('"all"', '"seats"') or ${listed})`;
}

type LogReads = Pick<Store, 'heads' | 'rowsAfter' | 'rowsBefore' | 'rowByKey' | 'markedRows'>;

/** A partial index is used only by a query that repeats its condition, with a literal. */
export function logReads(db: Kysely<Tables>): LogReads {
  const linesOf = (session: string) =>
    db.selectFrom('log').selectAll().where('session', '=', searchable(session));

  const linesAfter = (session: string, after: number, limit: number) =>
    linesOf(session).where('seq', '>', bounded(after)).orderBy('seq').limit(bounded(limit));

  return {
    heads: (sessions) => readHeads(db, sessions),

    async rowsAfter(session, after, limit) {
      const lines = await linesAfter(session, after, limit).execute();
      return lines.map(toRow);
    },

    async rowsBefore(session, before, limit, reader) {
      const lines = await linesOf(session)
        .where('seq', '<', bounded(before))
        .where(seenBy(reader))
        .orderBy('seq', 'desc')
        .limit(bounded(limit))
        .execute();
      return lines.map(toRow);
    },

    async rowByKey(session, key) {
      const line = await linesOf(session)
        .where('key', '=', JSON.stringify(key))
        .where('key', '<>', sql.lit(''))
        .executeTakeFirst();
      return line && toRow(line);
    },

    async markedRows(session, after, limit) {
      const lines = await linesAfter(session, after, limit)
        .where('marked', '=', sql.lit(1))
        .execute();
      return lines.map(toRow);
    },
  };
}
