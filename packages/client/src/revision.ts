import { LIMITS, type FeedEntry, type FeedPage, type FeedQuery } from '@roundkeeper/protocol';
import type { SessionApi } from './api.ts';

/** Reads this many entries of a feed or a search, however many pages that takes. */
export async function readFeed(
  api: Pick<SessionApi, 'feed'>,
  query: Pick<FeedQuery, 'before' | 'search' | 'pinned'>,
  count: number,
): Promise<FeedPage> {
  let entries: FeedEntry[] = [];
  let more = true;

  while (more && entries.length < count) {
    const limit = Math.min(count - entries.length, LIMITS.feedPage);
    const page = await api.feed({ ...query, before: entries[0]?.id ?? query.before, limit });
    entries = [...page.entries, ...entries];
    more = page.more;
  }
  return { entries, more };
}

/** What a client holds from before a fresh page. It is nothing if there is a gap between the two. */
export function heldBefore(held: FeedEntry[], fresh: FeedEntry[]): FeedEntry[] {
  const ids = new Set(fresh.map(({ id }) => id));
  const overlap = held.findIndex(({ id }) => ids.has(id));
  return held.slice(0, Math.max(0, overlap));
}

/**
 * Whether a fresh page shows that nothing before it has changed. An undo or an amendment alters only
 * the latest stretch of play, so it stops short of any move that stood and still stands. This spares
 * the server a crowd that reads its whole feed again after every undo.
 */
export function coversRevision(held: FeedEntry[], fresh: FeedEntry[]): boolean {
  const before = new Map(held.map((entry) => [entry.id, entry]));
  const revising = fresh.filter(({ id, revises }) => revises && !before.has(id));
  const stands = (entry?: FeedEntry) => entry?.kind === 'move' && !entry.voided;

  return (
    revising.length > 0 &&
    revising.every(({ rewinds }) => rewinds) &&
    fresh.some((entry) => stands(entry) && stands(before.get(entry.id)))
  );
}
