import type { FeedEntry } from '@roundkeeper/protocol';
import { isPlay } from './filters.ts';

const LATEST = 3;
const TURNING_POINTS = 2;

/** The last few moves, after the turning points that led to them. */
export function recap(missed: FeedEntry[]): { lines: FeedEntry[]; skipped: number } {
  const played = missed.filter((entry) => isPlay(entry) && !entry.voided);
  const turningPoints = played.slice(0, -LATEST).filter(({ mark }) => mark && mark !== 'round');
  const lines = [...turningPoints.slice(-TURNING_POINTS), ...played.slice(-LATEST)];

  return { lines, skipped: played.length - lines.length };
}
