import type { FeedEntry } from '@roundkeeper/protocol';

export function isResult({ kind, by, impacts, stage }: FeedEntry): boolean {
  return kind === 'move' && (stage === 'show' || by !== undefined || impacts !== undefined);
}

/**
 * The last blow, cure or check of the present fight or scene. A fight that has been won keeps its
 * last blow until it is cleared away.
 */
export function stagedResult(feed: FeedEntry[], hasFight: boolean): FeedEntry | undefined {
  const clears = ({ mark, stage }: FeedEntry) =>
    stage === 'clear' || mark === 'start' || (mark === 'end' && !hasFight);

  const entry = feed.findLast((each) => !each.voided && (isResult(each) || clears(each)));
  return entry && clears(entry) ? undefined : entry;
}
