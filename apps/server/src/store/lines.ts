import { FORMAT, type Row } from '@roundkeeper/rules/session';
import type { Run } from './engine.ts';
import { UnreadableRow } from './store.ts';
import type { LogLine } from './tables.ts';

/** All of a row that has no column of its own. */
type Body = Omit<Row, 'seq' | 'key' | 'at' | 'seenBy'>;

function toLine(session: string, row: Row): LogLine {
  const { seq, key, at, seenBy, fingerprint, seat, rev, events, drew, mark } = row;
  const body: Body = { fingerprint, seat, rev, events, drew, mark };
  return {
    session,
    seq,
    key: JSON.stringify(key),
    format: FORMAT,
    at,
    seen_by: JSON.stringify(seenBy),
    marked: mark === null ? 0 : 1,
    body: JSON.stringify(body),
  };
}

export function toRun(session: string, rows: Row[]): Run {
  const after = (rows[0]?.seq ?? 1) - 1;
  return { session, after, lines: rows.map((row) => toLine(session, row)) };
}

export function toRow(line: LogLine): Row {
  const { session, seq, at } = line;
  if (line.format > FORMAT) {
    throw new UnreadableRow(`Row ${seq} of session ${session} was written by a newer Roundkeeper`);
  }

  try {
    const key = JSON.parse(line.key);
    const seenBy = JSON.parse(line.seen_by);
    return { seq, key, at, seenBy, ...JSON.parse(line.body) };
  } catch (cause) {
    throw new UnreadableRow(`Row ${seq} of session ${session} is damaged`, { cause });
  }
}

/** An id from outside may hold a NUL, which no stored id does, and which Postgres would refuse. */
export function searchable(id: string): string {
  return id.replaceAll('\0', '\uFFFD');
}
