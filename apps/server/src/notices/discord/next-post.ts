import type { Head } from '@roundkeeper/rules/session';
import { callsOf } from '@roundkeeper/rules/table';
import { narrateRows } from '../../log/index.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { Webhook } from '../../store/index.ts';
import { fitting, lineOfCall, linesOfEntry, type Line } from './lines.ts';

/** After an outage, or under a flood, the channel skips ahead to this many rows from the present. */
const MOST_ROWS_BEHIND = 200;
const SKIPPED: Line = { text: '*Earlier play is left out here. The table has all of it.*' };

export type Progress = Pick<Webhook, 'next' | 'called'>;

export interface NextPost {
  /** None if nothing that is posted has happened. */
  lines: Line[];
  /** Where the webhook stands once they are posted. */
  progress: Progress;
}

/**
 * As much as one message holds of what a spectator has seen since the last, and then whom the table
 * waits for. It is read from the log, so what has been undone or taken out by now is not in it.
 */
export async function nextPost(
  session: LiveSession,
  { next, called }: Progress,
  publicUrl: string | undefined,
): Promise<NextPost> {
  const { head, game } = session;
  const end = head.session.ledger.seq + 1;
  const { lines: told, skipped } = await linesSince(session, head, next);

  const calls = callsOf(game, head.public);
  const fresh = calls.filter(({ id }) => !called.includes(id));
  const mentions = await session.services.store.mentions(session.record.id);
  const asked = fresh.map((call) => lineOfCall(call, head.public, mentions));
  // It holds no key, and so opens only for those who have a seat.
  const link = publicUrl ? [{ text: `<${publicUrl}/s/${session.record.id}>` }] : [];

  const lead = skipped ? [SKIPPED] : [];
  const all = [...lead, ...told, ...asked];
  const lines = all.slice(0, fitting(all));
  const callsMade = Math.max(0, lines.length - lead.length - told.length);
  const unmade = fresh.slice(callsMade);
  const progress = {
    next: told[lines.length - lead.length]?.place ?? { seq: end, line: 0 },
    called: calls.filter((call) => !unmade.includes(call)).map(({ id }) => id),
  };

  const linked = callsMade > 0 ? [...lines, ...link] : lines;
  return { lines: linked.slice(0, fitting(linked)), progress };
}

async function linesSince(
  { log }: LiveSession,
  { session }: Head,
  next: Progress['next'],
): Promise<{ lines: (Line & { place: Progress['next'] })[]; skipped: boolean }> {
  const end = session.ledger.seq + 1;
  const wanted = Math.min(end - next.seq, MOST_ROWS_BEHIND + 1);
  if (wanted === 0) return { lines: [], skipped: false };

  // Only public rows are counted, so that no secret moves the end of a message.
  const latest = await log.rowsBefore(end, wanted, 'public');
  const rows = latest.filter(({ seq }) => seq >= next.seq).slice(0, MOST_ROWS_BEHIND);
  const [earlier] = await log.rowsBefore(rows.at(-1)?.seq ?? next.seq, 1, 'public');

  const narrated = await narrateRows(log, session, 'public', rows.toReversed());
  const lines = narrated.flatMap(({ row: { seq }, entries }) =>
    entries
      .flatMap(linesOfEntry)
      .map((each, line) => ({ ...each, place: { seq, line } }))
      .slice(seq === next.seq ? next.line : 0),
  );
  return { lines, skipped: earlier !== undefined && earlier.seq >= next.seq };
}
