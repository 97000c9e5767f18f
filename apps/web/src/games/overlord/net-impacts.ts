import type { FeedEntry, Id } from '@roundkeeper/protocol';

/**
 * What a result comes to as it now stands. An amendment's own impacts are only the difference from
 * the working before, so a blow that was softened would look like healing.
 */
export function netImpacts(result: FeedEntry, feed: FeedEntry[]): Record<Id, number> | undefined {
  if (!result.amends) return result.impacts;

  const workings = feed
    .slice(0, feed.findLastIndex(({ id }) => id === result.id) + 1)
    .filter(({ kind, by, voided }) => kind === 'move' && by === result.by && !voided);
  const first = workings.findLastIndex(({ amends }) => !amends);
  if (first < 0) return undefined;

  const net: Record<Id, number> = {};
  for (const { impacts = {} } of workings.slice(first)) {
    for (const [id, change] of Object.entries(impacts)) net[id] = (net[id] ?? 0) + change;
  }
  return Object.fromEntries(Object.entries(net).filter(([, change]) => change < 0));
}
