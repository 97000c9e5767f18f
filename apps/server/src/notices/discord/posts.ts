/* What has been posted, so that words which are taken out at the table leave the channel too. */

import { hash } from 'node:crypto';
import { narrateRows, type LoggedRow, type NarratedRow, type SessionLog } from '../../log/index.ts';
import { pace } from '../../pacing.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { Webhook } from '../../store/index.ts';
import { contentOf, fitting, greeting, lineOfCall, linesOfEntry, type Line } from './lines.ts';

/** They are stored with the webhook, which is written anew for each message. */
const MOST_POSTS_KEPT = 1_000;
const ROWS_READ = 128;
const EMPTIED: Line = { text: '*This was taken out at the table.*' };

export type Post = Webhook['posts'][number];
export type Place = Webhook['next'];
export type PlacedLine = Line & { place: Place };

export function placedLines(narrated: NarratedRow[], from: Place): PlacedLine[] {
  return narrated.flatMap(({ row: { seq }, entries }) =>
    entries
      .flatMap(linesOfEntry)
      .map((each, line) => ({ ...each, place: { seq, line } }))
      .slice(seq === from.seq ? from.line : 0),
  );
}

/** It tells whether a message would read differently now, without keeping its words. */
export function digestOf(lines: Line[]): string {
  return hash('sha256', contentOf(lines), 'base64url').slice(0, 8);
}

/** A message whose id Discord did not give cannot be edited. */
export function withPost(posts: Post[], id: string | undefined, post: Omit<Post, 'id'>): Post[] {
  return id === undefined ? posts : [...posts, { id, ...post }].slice(-MOST_POSTS_KEPT);
}

export interface Review {
  /** Those that were found to read as they did are in doubt no longer. */
  posts: Post[];
  /** The newest that reads differently, and the posts once it has been edited. */
  edit?: { id: string; lines: Line[]; posts: Post[] };
}

export async function reviewPosts(session: LiveSession, before: Post[]): Promise<Review> {
  let posts = before;
  for (const [place, { inDoubt, ...post }] of [...before.entries()].reverse()) {
    if (!inDoubt) continue;
    await pace();
    const lines = await linesNow(session, post);
    const digest = digestOf(lines);
    const settled = posts.with(place, { ...post, digest });
    if (digest !== post.digest) return { posts, edit: { id: post.id, lines, posts: settled } };
    posts = settled;
  }
  return { posts };
}

async function linesNow({ log, head }: LiveSession, { play }: Post): Promise<Line[]> {
  if (!play) return [greeting(head.public)];

  const { from, to, calls } = play;
  const rows = await rowsBetween(log, from.seq, to.seq);
  const narrated = await narrateRows(log, head.session, 'public', rows);
  const told = placedLines(narrated, from).filter(
    ({ place }) => place.seq < to.seq || place.line < to.line,
  );

  const lines = [...told, ...calls.map((call) => lineOfCall({ ...call, seats: [] }, head.public))];
  return lines.length === 0 ? [EMPTIED] : lines.slice(0, fitting(lines));
}

/** The public rows from the first to the last, oldest first. */
async function rowsBetween(log: SessionLog, first: number, last: number): Promise<LoggedRow[]> {
  const rows: LoggedRow[] = [];
  for (let below = last + 1; below > first;) {
    const page = await log.rowsBefore(below, Math.min(below - first, ROWS_READ), 'public');
    rows.push(...page.filter(({ seq }) => seq >= first));
    below = page.at(-1)?.seq ?? first;
  }
  return rows.reverse();
}
