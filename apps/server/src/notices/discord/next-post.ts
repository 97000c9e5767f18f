import type { Head } from '@roundkeeper/rules/session';
import { callsOf } from '@roundkeeper/rules/table';
import { erases, narrateRows } from '../../log/index.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { Webhook } from '../../store/index.ts';
import { fitting, lineOfCall, type Line } from './lines.ts';
import { digestOf, placedLines, type Place, type PlacedLine, type Post } from './posts.ts';

/** After an outage, or under a flood, the channel skips ahead to this many rows from the present. */
const MOST_ROWS_BEHIND = 200;
const SKIPPED: Line = { text: '*Earlier play is left out here. The table has all of it.*' };

export type Progress = Pick<Webhook, 'next' | 'called' | 'posts'>;

export interface NextPost {
  /** None if nothing that is posted has happened. */
  lines: Line[];
  /** Where the webhook stands once they are posted. */
  progress: Progress;
  /** What to keep of the message. */
  post: Omit<Post, 'id'>;
}

/**
 * As much as one message holds of what a spectator has seen since the last, and then whom the table
 * waits for. It is read from the log, so what has been undone or taken out by now is not in it.
 */
export async function nextPost(
  session: LiveSession,
  { next, called, posts }: Progress,
  publicUrl: string | undefined,
): Promise<NextPost> {
  const { head, game } = session;
  const end = head.session.ledger.seq + 1;
  const { lines: told, skipped, erased } = await linesSince(session, head, next);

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
    // Nobody has looked at the rows that were skipped.
    posts: erased || skipped ? posts.map((post) => ({ ...post, inDoubt: true })) : posts,
  };

  const made = fresh.slice(0, callsMade);
  const play = {
    from: told[0]?.place ?? progress.next,
    to: progress.next,
    calls: made.map(({ id, seats, ...call }) => call),
  };
  const unmentioned = made.map((call) => lineOfCall(call, head.public));
  const digest = digestOf([...told.slice(0, lines.length - lead.length), ...unmentioned]);

  const linked = callsMade > 0 ? [...lines, ...link] : lines;
  return { lines: linked.slice(0, fitting(linked)), progress, post: { play, digest } };
}

async function linesSince(
  { log }: LiveSession,
  { session }: Head,
  next: Place,
): Promise<{ lines: PlacedLine[]; skipped: boolean; erased: boolean }> {
  const end = session.ledger.seq + 1;
  const wanted = Math.min(end - next.seq, MOST_ROWS_BEHIND + 1);
  if (wanted === 0) return { lines: [], skipped: false, erased: false };

  // Only public rows are counted, so that no secret moves the end of a message.
  const latest = await log.rowsBefore(end, wanted, 'public');
  const rows = latest.filter(({ seq }) => seq >= next.seq).slice(0, MOST_ROWS_BEHIND);
  const [earlier] = await log.rowsBefore(rows.at(-1)?.seq ?? next.seq, 1, 'public');

  const narrated = await narrateRows(log, session, 'public', rows.toReversed());
  return {
    lines: placedLines(narrated, next),
    skipped: earlier !== undefined && earlier.seq >= next.seq,
    erased: rows.some(erases),
  };
}
