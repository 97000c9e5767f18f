import type { FeedEntry } from '@roundkeeper/protocol';
import { isPlay, stands } from './filters.ts';

const LATEST = 3;
const TURNING_POINTS = 2;

/** The last few moves, after the turning points that led to them, as far as they still stand. */
export function recap(
  feed: FeedEntry[],
  missed: string[],
): { lines: FeedEntry[]; skipped: number } {
  const ids = new Set(missed);
  const played = feed.filter((entry) => ids.has(entry.id) && isPlay(entry) && stands(entry));
  const turningPoints = played.slice(0, -LATEST).filter(({ mark }) => mark && mark !== 'round');
  const lines = [...turningPoints.slice(-TURNING_POINTS), ...played.slice(-LATEST)];

  return { lines, skipped: played.length - lines.length };
}
