import type { SessionApi } from '@roundkeeper/client';
import { isFields, LIMITS, type FeedEntry } from '@roundkeeper/protocol';
import type { Followed } from '@roundkeeper/rules/games/ld50';
import { keyOfEntry } from '@roundkeeper/rules/session';

export type Reach = 'this tale' | 'every tale';

/** The feed from the start of the present tale, or from its very beginning. */
export async function readBack(api: Pick<SessionApi, 'feed'>, reach: Reach): Promise<FeedEntry[]> {
  const pages: FeedEntry[][] = [];
  let before: string | undefined;

  do {
    const { entries, more } = await api.feed({ limit: LIMITS.feedPage, before });
    const start = reach === 'this tale' ? entries.findLastIndex(beginsTale) : -1;
    pages.push(entries.slice(Math.max(0, start)));
    before = more && start < 0 ? entries[0]?.id : undefined;
  } while (before !== undefined);

  return pages.reverse().flat();
}

/** What players have written in the present tale, as far back as these entries go. */
export function passagesOfTale(feed: readonly FeedEntry[]): FeedEntry[] {
  const tale = feed.slice(feed.findLastIndex(beginsTale) + 1);
  return tale.filter(({ kind, voided }) => kind === 'story' && !voided);
}

/** The same, less the setting and the starting scene, which came with the command that began it. */
export function passagesSinceOpening(feed: readonly FeedEntry[]): FeedEntry[] {
  const start = feed.findLast(beginsTale);
  return passagesOfTale(feed).filter(({ id }) => !start || keyOfEntry(id) !== keyOfEntry(start.id));
}

/** What has been written on from the latest result of this kind. */
export function sequelsTo(feed: readonly FeedEntry[], result: Followed): FeedEntry[] {
  const has = ({ data, voided }: FeedEntry, field: string) =>
    !voided && isFields(data) && data[field] === result;

  const latest = feed.findLastIndex((entry) => has(entry, 'type'));
  return feed.slice(latest + 1).filter((entry) => has(entry, 'after'));
}

function beginsTale({ mark, voided }: FeedEntry): boolean {
  return mark === 'start' && !voided;
}
