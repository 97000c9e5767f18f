import { sql, type Expression, type SqlBool } from 'kysely';
import {
  UnreadableRow,
  type Content,
  type LastRow,
  type Reader,
  type Restores,
  type Store,
  type StoredRow,
} from '../contract.ts';
import type { Engine } from '../engine.ts';
import { contentWrites } from './content.ts';
import { batches, bounded, idLists, searchable } from './queries.ts';
import type { LogLine } from './schema.ts';
import { expand, shorten } from './shorten.ts';

/** More than fit in a page's bytes. Postgres measures every row within the limit that it is given. */
const MOST_IN_A_PAGE = 10_000;
const SESSIONS_IN_A_PAGE = 100;

/** All of a row that has no column of its own. */
type Body = Omit<StoredRow, 'seq' | 'key' | 'format' | 'at' | 'seenBy'>;

/** About what the other columns and the indexes take. */
const BYTES_BESIDE_BODY = 100;

/** A row is measured as well as stored, and is encoded only once for both. */
const bodies = new WeakMap<StoredRow, string>();

function bodyOf(row: StoredRow): string {
  const { fingerprint, seat, rev, events, drew, mark, refBytes } = row;
  const body: Body = { fingerprint, seat, rev, events, drew, mark, refBytes };
  const encoded = bodies.get(row) ?? shorten(JSON.stringify(body));
  bodies.set(row, encoded);
  return encoded;
}

/** What a row and its content add to the store. */
export function storedBytes(row: StoredRow, content: Content[]): number {
  const bytes = BYTES_BESIDE_BODY + Buffer.byteLength(bodyOf(row));
  return content.reduce((sum, { id, value }) => sum + id.length + Buffer.byteLength(value), bytes);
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

function toRow(session: string, line: Omit<LogLine, 'session' | 'marked'>): StoredRow {
  const { seq, format, at } = line;
  try {
    const key = JSON.parse(line.key);
    const seenBy = JSON.parse(line.seen_by);
    const { fingerprint, seat, rev, events, drew, mark, refBytes }: Body = JSON.parse(
      expand(line.body),
    );
    const row: StoredRow = {
      seq,
      key,
      format,
      at,
      seenBy,
      fingerprint,
      seat,
      rev,
      events,
      drew,
      mark,
    };
    if (refBytes !== undefined) row.refBytes = refBytes;
    return row;
  } catch (cause) {
    throw new UnreadableRow(`Row ${seq} of session ${session} is damaged`, { cause });
  }
}

function toLastRow(format: number | null, body: string): LastRow['row'] {
  try {
    const { events }: Body = JSON.parse(expand(body));
    return format !== null && Array.isArray(events) ? { format, events } : undefined;
  } catch {
    return undefined;
  }
}

export async function readHeads(
  { db, lastLine }: Engine,
  ids: string[],
  restores?: Restores,
): Promise<Map<string, number>> {
  const heads = new Map<string, number>();
  const last = await lastLine();
  for (const list of idLists(ids)) {
    const found = await db
      .selectFrom('sessions')
      .select(['id', 'restore', last('seq').as('head')])
      .where('id', 'in', list)
      .where('status', '=', 'open')
      .execute();
    for (const { id, restore, head } of found) {
      const isRestored = restores !== undefined && restore !== (restores.get(id) ?? '');
      heads.set(id, isRestored ? 0 : (head ?? 0));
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
  'heads' | 'lastRows' | 'rowsAfter' | 'rowsBefore' | 'rowByKey' | 'markedRows' | 'replaceRows'
>;

/** A partial index is used only by a query that repeats its condition, with a literal. */
export function log(engine: Engine): Log {
  const { db, page } = engine;
  const linesOf = async (session: string) =>
    db
      .selectFrom((await engine.lines(searchable(session))).as('log'))
      .select(['seq', 'key', 'format', 'at', 'seen_by', 'body'])
      .where('session', '=', searchable(session));

  type Lines = Awaited<ReturnType<typeof linesOf>>;

  async function rowsOf(session: string, limit: number, narrow: (lines: Lines) => Lines) {
    const lines = narrow(await linesOf(session)).limit(Math.min(limit, MOST_IN_A_PAGE));
    return (await page(lines, 'body')).map((line) => toRow(session, line));
  }

  const below = (lines: Lines, before: number) =>
    lines.where('seq', '<', bounded(before)).orderBy('seq', 'desc');

  return {
    heads: (sessions, restores) => readHeads(engine, sessions, restores),

    async lastRows(after) {
      const last = await engine.lastLine();
      const some = db
        .selectFrom('sessions')
        .select(['id', 'game', last('format').as('format')])
        .select(sql<string>`coalesce(${last('body')}, '')`.as('body'))
        .where('id', '>', after)
        .where('status', '=', 'open')
        .orderBy('id')
        .limit(SESSIONS_IN_A_PAGE);
      return (await page(some, 'body')).map(({ id, game, format, body }) => ({
        id,
        game,
        row: toLastRow(format, body),
      }));
    },

    rowsAfter: (session, after, limit) =>
      rowsOf(session, limit, (lines) => lines.where('seq', '>', bounded(after)).orderBy('seq')),

    markedRows: (session, before, limit) =>
      rowsOf(session, limit, (lines) => below(lines, before).where('marked', '=', sql.lit(1))),

    rowsBefore: (session, before, limit, reader) =>
      rowsOf(session, limit, (lines) => below(lines, before).where(seenBy(reader))),

    async rowByKey(session, key) {
      const line = await (
        await linesOf(session)
      )
        .where('key', '=', JSON.stringify(key))
        .where('key', '<>', sql.lit(''))
        .executeTakeFirst();
      return line && toRow(session, line);
    },

    async replaceRows(session, edition, rows, content) {
      if (rows.length === 0) return;
      await engine.clearTail(session, { keep: true });
      await db.transaction().execute(async (transaction) => {
        let replaced = false;
        for (const batch of batches(rows.toSorted((a, b) => a.seq - b.seq))) {
          const result = await replacement(session, edition, batch).execute(transaction);
          if (result.numAffectedRows) replaced = true;
        }
        if (!replaced) return;
        for (const write of contentWrites(session, content)) await write.execute(transaction);
      });
    },
  };
}
