import type { SessionApi } from '@roundkeeper/client';
import type { FeedEntry } from '@roundkeeper/protocol';
import type { Chapter, ReplayPage } from '@roundkeeper/rules/record';
import type { SessionView } from '@roundkeeper/rules/table';

export interface Seen {
  view: SessionView;
  feed: FeedEntry[];
  pinned: FeedEntry[];
  chapters: Chapter[];
  /** The whole session from its first entry, and then the page of the last chapter. */
  replays: ReplayPage[];
}

/** All that one seat or spectator can read of a session. */
export async function everythingSeen(caller: SessionApi<SessionView>): Promise<Seen> {
  const { view } = await caller.view();
  const { chapters } = await caller.json<{ chapters: Chapter[] }>('/chapters');

  const feed: FeedEntry[] = [];
  for (let more = true; more;) {
    const page = await caller.feed({ limit: 500, before: feed[0]?.id });
    feed.unshift(...page.entries);
    more = page.more;
  }

  const replays: ReplayPage[] = [];
  for (let from = feed[0]?.id; from !== undefined; from = replays.at(-1)?.later) {
    replays.push(await caller.json('/replay', { query: { from } }));
  }
  const moment = chapters.at(-1)?.id;
  if (moment) replays.push(await caller.json('/replay', { query: { moment } }));

  const { entries: pinned } = await caller.feed({ pinned: true });
  return { view, feed, pinned, chapters, replays };
}
