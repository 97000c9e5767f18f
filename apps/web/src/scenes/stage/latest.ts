import type { FeedEntry } from '@roundkeeper/protocol';
import { isResult } from '../../fight/stage/staged-result.ts';

/** What was last said aloud and last rolled, since the scene was shown or its fight was over. */
export function latestIn(feed: FeedEntry[]): { said?: FeedEntry; rolled?: FeedEntry } {
  const open = feed.filter(({ voided, secret }) => !voided && !secret);
  const since = (begins: (entry: FeedEntry) => boolean) =>
    open.slice(open.findLastIndex(begins) + 1);

  const inScene = since(({ milestone, mark }) => milestone === 'scene' || mark === 'end');
  const onStage = since(({ stage, mark }) => stage === 'clear' || mark === 'end');
  return {
    said: inScene.findLast(({ kind }) => kind === 'chat'),
    rolled: onStage.findLast((entry) => entry.kind === 'roll' || isResult(entry)),
  };
}
