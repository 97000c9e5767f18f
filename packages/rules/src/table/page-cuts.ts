/* How much of a shared page other players have cut, over however many saves. */

import { LIMITS } from '@roundkeeper/protocol';

/** Fewer characters than these are somebody's second thoughts as they type. */
const LEAST_LARGE_CUT = 30;

function wordsIn(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The page as it was before the first cut, with each line written since that this save cuts into. */
export function withLinesCut(uncut: string, was: string, now: string): string {
  const lines = new Set([...uncut.split('\n'), ...now.split('\n')]);
  // A word that is being typed or rubbed out is a part of one that is kept.
  const isLost = (word: string) => !now.includes(word) && !uncut.includes(word);
  const cut = was.split('\n').filter((line) => !lines.has(line) && wordsIn(line).some(isLost));
  return [uncut, ...cut].join('\n');
}

/** It goes by the words that are gone, so writing over them is a cut too. */
export function sizeOfCut(uncut: string, now: string): 'none' | 'small' | 'large' {
  const left = new Map<string, number>();
  for (const word of wordsIn(now)) left.set(word, (left.get(word) ?? 0) + 1);

  let [whole, gone] = [0, 0];
  for (const word of wordsIn(uncut)) {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    whole += word.length;
    if (count <= 0) gone += word.length;
  }

  if (gone === 0) return 'none';
  const isLarge = gone >= Math.max(LEAST_LARGE_CUT, whole / 2) || uncut.length > LIMITS.document;
  return isLarge ? 'large' : 'small';
}
