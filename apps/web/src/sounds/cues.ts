import type { FeedEntry } from '@roundkeeper/protocol';

export type Cue = 'dice' | 'hit' | 'fall';

/** What one command sounds like: each cue at most once, in the order in which things happen. */
export function cuesOf(entries: FeedEntry[], hasDice: (entry: FeedEntry) => boolean): Cue[] {
  const heard = entries.filter(({ voided }) => !voided);
  const hurts = ({ impacts = {} }: FeedEntry) => Object.values(impacts).some((gain) => gain < 0);

  const cues: Cue[] = [];
  if (heard.some(hasDice)) cues.push('dice');
  if (heard.some(hurts)) cues.push('hit');
  if (heard.some(({ mark }) => mark === 'fall')) cues.push('fall');
  return cues;
}
