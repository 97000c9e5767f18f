import type { FeedEntry } from '@roundkeeper/protocol';
import type { Board } from '@roundkeeper/rules';
import type { EncounterView } from '@roundkeeper/rules/encounter';
import { stands } from '../feed/filters.ts';
import { isResult } from '../fight/stage/staged-result.ts';

/** Words leave the stream once this many entries have followed them. */
const RECENT_ENTRIES = 8;

export function takesTurns(view: Board): view is EncounterView {
  return 'fight' in view;
}

export function isSpeech({ kind, by }: FeedEntry): boolean {
  return kind === 'chat' && by !== undefined;
}

export function recent(feed: FeedEntry[]): FeedEntry[] {
  return feed.slice(-RECENT_ENTRIES).filter(stands);
}

/** The last result or free roll, unless a fight or a scene has begun since. */
export function lastResult(
  feed: FeedEntry[],
  hasSteps: (entry: FeedEntry) => boolean,
): FeedEntry | undefined {
  const clears = ({ stage, mark }: FeedEntry) => stage === 'clear' || mark === 'start';
  const shows = (entry: FeedEntry) =>
    entry.kind === 'roll' || entry.mark === 'end' || isResult(entry) || hasSteps(entry);

  const entry = feed.findLast((each) => stands(each) && (clears(each) || shows(each)));
  return entry && clears(entry) ? undefined : entry;
}
