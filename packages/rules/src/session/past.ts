import { checkInput, type FeedEntry, type Id } from '@roundkeeper/protocol';
import type { Row, Session } from '../table/log.ts';
import { viewerOf } from '../table/moves.ts';
import { TABLE_COMMANDS } from '../table/registry.ts';
import { checkAccess } from '../table/seats.ts';
import { pointOf } from '../table/verdicts.ts';
import { keyOfEntry } from './feed.ts';

/** What a command may look up in the log. The rules are synchronous, so `recall` fetches it first. */
export interface Past {
  rowByKey(key: string): Row | undefined;
  rowAt(seq: number): Row | undefined;
  /** The session as it stood after this row. */
  sessionAt(seq: number): Session | undefined;
  evening: FeedEntry[];
}

export interface LogReader {
  rowByKey(key: string): Promise<Row | undefined>;
  rowAt(seq: number): Promise<Row | undefined>;
  sessionAt(seq: number): Promise<Session>;
}

/** What one command needs of the log. */
export interface Needs {
  /** The row that it is about, by the id of an entry or by its place. */
  subject: string | number | undefined;
  /** The rows that open votes would return to, since any command may carry one. */
  points: number[];
  /** Whether the caller has to add the `evening` to what `recall` gives. */
  evening: boolean;
}

export const NO_PAST: Past = pastOf([], []);

/** Undefined if it needs nothing, as nearly every command does. */
export function needsOf(
  { table, ledger }: Session,
  seat: Id | null,
  sent: { type: string },
): Needs | undefined {
  const definition = TABLE_COMMANDS.get(sent.type);
  const reads = definition?.recalls ?? definition?.readsEvening;
  const mayAsk =
    definition && reads && !checkAccess(table, viewerOf(table, seat), definition.access);
  const command = mayAsk ? checkInput(definition.schema.loose(), sent).data : undefined;

  const subject = command && definition?.recalls?.(command, ledger.timeline);
  const points = Object.values(table.votes).flatMap((vote) => pointOf(vote) ?? []);
  const evening = Boolean(command && definition?.readsEvening?.(command));
  const needsNothing = subject === undefined && points.length === 0 && !evening;
  return needsNothing ? undefined : { subject, points, evening };
}

/**
 * Fetches the subject, the session on either side of it, and the last move in each of those. It
 * takes what it can from an earlier answer, so that a vote's point is read once while it is open.
 */
export async function recall(log: LogReader, needs: Needs, known: Past): Promise<Past> {
  const { subject, points } = needs;
  const sessionAt = async (seq: number) => known.sessionAt(seq) ?? log.sessionAt(seq);
  const sessions: Session[] = [];
  const rows: (Row | undefined)[] = [];

  let row: Row | undefined;
  if (typeof subject === 'string') row = await log.rowByKey(keyOfEntry(subject));
  if (typeof subject === 'number') row = await log.rowAt(subject);

  for (const seq of row ? [row.seq, row.seq - 1] : []) {
    const session = await sessionAt(seq);
    const { last } = session.ledger.timeline;
    sessions.push(session);
    if (last !== null && last !== row?.seq) rows.push(await log.rowAt(last));
  }
  for (const seq of points) sessions.push(await sessionAt(seq));
  return pastOf([row, ...rows], sessions);
}

function pastOf(rows: (Row | undefined)[], sessions: Session[]): Past {
  return {
    rowByKey: (key) => rows.find((row) => row?.key === key),
    rowAt: (seq) => rows.find((row) => row?.seq === seq),
    sessionAt: (seq) => sessions.find(({ ledger }) => ledger.seq === seq),
    evening: [],
  };
}
