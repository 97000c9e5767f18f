import { sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import {
  UnreadableRow,
  type Reader,
  type Restores,
  type Store,
  type StoredRow,
} from '../contract.ts';
import type { Engine } from '../engine.ts';
import { writeContent } from './content.ts';
import { batches, bounded, idLists, searchable } from './queries.ts';
import type { LogLine, Tables } from './schema.ts';

/** More than fit in a page's bytes. Postgres measures every row within the limit that it is given. */
const MOST_IN_A_PAGE = 10_000;

/** All of a row that has no column of its own. */
type Body = Omit<StoredRow, 'seq' | 'key' | 'format' | 'at' | 'seenBy'>;

function bodyOf(row: StoredRow): string {
  const { fingerprint, seat, rev, events, drew, mark, refBytes } = row;
  const body: Body = { fingerprint, seat, rev, events, drew, mark, refBytes };
  return JSON.stringify(body);
}

export function toLine(session: string, row: StoredRow): LogLine {
  return {
    session,
    seq: row.seq,
    key: JSON.stringify(row.key),
    format: row.format,
    at: row.at,
    seen_by: JSON.stringify(row.seenBy),
    marked: row.mark === null ? 0 : 1,
    body: bodyOf(row),
  };
}

function toRow(line: Omit<LogLine, 'marked'>): StoredRow {
  const { session, seq, format, at } = line;
  try {
    const key = JSON.parse(line.key);
    const seenBy = JSON.parse(line.seen_by);
    return { seq, key, format, at, seenBy, ...JSON.parse(line.body) };
  } catch (cause) {
    throw new UnreadableRow(`Row ${seq} of session ${session} is damaged`, { cause });
  }
}

export const headOfSession = sql<number>`
  coalesce((select max(seq) from log where log.session = sessions.id), 0)`;

export async function readHeads(
  db: Kysely<Tables>,
  ids: string[],
  restores?: Restores,
): Promise<Map<string, number>> {
  const heads = new Map<string, number>();
  for (const list of idLists(ids)) {
    const found = await db
      .selectFrom('sessions')
      .select(['id', 'restore', headOfSession.as('head')])
      .where('id', 'in', list)
      .where('status', '=', 'open')
      .execute();
    for (const { id, restore, head } of found) {
      const isRestored = restores !== undefined && restore !== (restores.get(id) ?? '');
      heads.set(id, isRestored ? 0 : head);
    }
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

/** Takes rows in order. The range keeps a planner from joining them with the whole log. */
function replacement(session: string, edition: number, rows: StoredRow[]) {
  const values = rows.map(
    (row) => sql`(cast(${row.seq} as integer), cast(${row.format} as integer), ${bodyOf(row)})`,
  );
  return sql`
    with fresh (seq, format, body) as (values ${sql.join(values)})
    update log set format = fresh.format, body = fresh.body, edition = ${edition}
    from fresh
    where log.session = ${session} and log.seq = fresh.seq and log.edition < ${edition}
      and log.seq between ${rows[0]?.seq} and ${rows.at(-1)?.seq}`;
}

type Log = Pick<
  Store,
  'heads' | 'rowsAfter' | 'rowsBefore' | 'rowByKey' | 'markedRows' | 'replaceRows'
>;

/** A partial index is used only by a query that repeats its condition, with a literal. */
export function log({ db, page }: Engine): Log {
  const linesOf = (session: string) =>
    db
      .selectFrom('log')
      .select(['session', 'seq', 'key', 'format', 'at', 'seen_by', 'body'])
      .where('session', '=', searchable(session));

  const linesAfter = (session: string, after: number) =>
    linesOf(session).where('seq', '>', bounded(after)).orderBy('seq');

  const linesBefore = (session: string, before: number) =>
    linesOf(session).where('seq', '<', bounded(before)).orderBy('seq', 'desc');

  async function rowsOf(lines: ReturnType<typeof linesOf>, limit: number): Promise<StoredRow[]> {
    return (await page(lines.limit(Math.min(limit, MOST_IN_A_PAGE)), 'body')).map(toRow);
  }

  return {
    heads: (sessions, restores) => readHeads(db, sessions, restores),

    rowsAfter: (session, after, limit) => rowsOf(linesAfter(session, after), limit),

    markedRows: (session, before, limit) =>
      rowsOf(linesBefore(session, before).where('marked', '=', sql.lit(1)), limit),

    rowsBefore: (session, before, limit, reader) =>
      rowsOf(linesBefore(session, before).where(seenBy(reader)), limit),

    async rowByKey(session, key) {
      const line = await linesOf(session)
        .where('key', '=', JSON.stringify(key))
        .where('key', '<>', sql.lit(''))
        .executeTakeFirst();
      return line && toRow(line);
    },

    async replaceRows(session, edition, rows, content) {
      if (rows.length === 0) return;
      await db.transaction().execute(async (transaction) => {
        let replaced = false;
        for (const batch of batches(rows.toSorted((a, b) => a.seq - b.seq))) {
          const result = await replacement(session, edition, batch).execute(transaction);
          if (result.numAffectedRows) replaced = true;
        }
        if (replaced) await writeContent(transaction, session, content);
      });
    },
  };
}
