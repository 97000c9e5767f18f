/* Finding what is left of a quotation that somebody has trimmed or corrected. */

/** Fewer words in a row are as likely to be the writer's own. */
const WORDS_IN_A_RUN = 5;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

interface Run {
  /** Its words, whatever their case and punctuation. */
  key: string;
  start: number;
  end: number;
}

function runsIn(text: string): Run[] {
  const words = [...text.matchAll(WORD)];
  return words.slice(WORDS_IN_A_RUN - 1).map((last, first) => {
    const run = words.slice(first, first + WORDS_IN_A_RUN);
    return {
      key: run.join(' ').toLowerCase(),
      start: run[0]?.index ?? 0,
      end: last.index + last[0].length,
    };
  });
}

/** Gives a function that puts `gap` in the place of each stretch that a text shares with a source. */
export function quotationsOf(sources: string[]): (text: string, gap: string) => string {
  const quotable = new Set(sources.flatMap(runsIn).map(({ key }) => key));
  if (quotable.size === 0) return (text) => text;

  return (text, gap) => {
    let [left, done] = ['', -1];
    for (const { start, end } of runsIn(text).filter(({ key }) => quotable.has(key))) {
      if (start > done) left += text.slice(Math.max(done, 0), start) + gap;
      done = end;
    }
    return left + text.slice(Math.max(done, 0));
  };
}
