/* Finding what is left of a quotation that somebody has trimmed or corrected. */

import { ERASED } from '../game/passages.ts';

/** Fewer words in a row are as likely to be the writer's own. */
const WORDS_IN_A_RUN = 5;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Each word of a text, whatever its case. */
function wordsIn(text: string): string[] {
  return text.match(WORD)?.map((word) => word.toLowerCase()) ?? [];
}

/** The runs of words that a list holds, each with the place of its first word. */
function runsIn(words: string[], isWanted: (word: string) => boolean): [string, number][] {
  const runs: [string, number][] = [];
  let inARow = 0;
  words.forEach((word, last) => {
    inARow = isWanted(word) ? inARow + 1 : 0;
    const first = last + 1 - WORDS_IN_A_RUN;
    if (inARow >= WORDS_IN_A_RUN) runs.push([words.slice(first, last + 1).join(' '), first]);
  });
  return runs;
}

/** Gives a function that erases each stretch that a text shares with a source. */
export function quotationsOf(sources: string[]): (text: string) => string {
  const lists = sources.map(wordsIn);
  const known = new Set(lists.flat());
  const quotable = new Map(lists.flatMap((words) => runsIn(words, () => true)));
  if (quotable.size === 0) return (text) => text;

  return (text) => {
    const runs = runsIn(wordsIn(text), (word) => known.has(word));
    const quoted = runs.filter(([run]) => quotable.has(run));
    if (quoted.length === 0) return text;

    const words = [...text.matchAll(WORD)];
    let left = '';
    let done: number | undefined;
    for (const [, first] of quoted) {
      const [head, tail] = [words[first], words[first + WORDS_IN_A_RUN - 1]];
      if (!head || !tail) continue;
      if (done === undefined || head.index > done) left += text.slice(done, head.index) + ERASED;
      done = tail.index + tail[0].length;
    }
    return left + text.slice(done);
  };
}
