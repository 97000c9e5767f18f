import { diff3Merge, diffIndices } from 'node-diff3';
import type { TextMerge } from './edit.ts';

const LINES = /(?=\n)/;
const SENTENCES = /(?<=[.!?。])(?=\s)|(?=\n)/;
const WORDS = /(?=\s)/;
/** What cannot be told apart in large pieces is looked at again in smaller ones. */
const CUTS = [LINES, SENTENCES, WORDS];
/** Comparing takes time by the square of the pieces, so a stretch with more is taken as a whole. */
const MOST_LINES = 1_000;
const MOST_FINER_PIECES = 200;

type Settle = Parameters<TextMerge>[3];

/** A three-way merge of prose. Only changes to the same words clash. */
export const mergeText: TextMerge = (base, mine, theirs, settle) => {
  // Each line is led by its break, so that adding a line at the end leaves the last one as it was.
  const led = (text: string) => (text === '' ? '' : `\n${text}`);
  return mergeStretch(led(base), led(mine), led(theirs), CUTS, settle).replace(/^\n/, '');
};

function mergeStretch(
  base: string,
  mine: string,
  theirs: string,
  [cut, ...finer]: RegExp[],
  settle: Settle,
): string {
  const pieces = cut && cutUp([mine, base, theirs], cut);
  if (!pieces) return bothAdded(base, mine, theirs) ?? settleKeepingGap(mine, theirs, settle);

  const [ours = [], before = [], others = []] = pieces;
  return diff3Merge(ours, before, others)
    .map(({ ok, conflict }) => {
      if (!conflict) return ok.join('');
      const [a, o, b] = [conflict.a.join(''), conflict.o.join(''), conflict.b.join('')];
      return (cut === LINES && bothBegan(o, a, b)) || mergeStretch(o, a, b, finer, settle);
    })
    .join('');
}

function cutUp(texts: string[], cut: RegExp): string[][] | undefined {
  const pieces = texts.map((text) => (text === '' ? [] : text.split(cut)));
  const most = cut === LINES ? MOST_LINES : MOST_FINER_PIECES;
  return pieces.every(({ length }) => length <= most) ? pieces : undefined;
}

/** Two people have begun lines in the same empty place. One who only went on from the other says it all. */
function bothBegan(base: string, mine: string, theirs: string): string | undefined {
  if (base.trim() !== '') return undefined;
  if (mine.startsWith(theirs)) return mine;
  return theirs.startsWith(mine) ? theirs : theirs + mine;
}

/** One has gone on with a line, and the other has begun the next. */
function bothAdded(base: string, mine: string, theirs: string): string | undefined {
  // A save whose answer was lost comes back as somebody else's.
  const goesOn = mine.startsWith(theirs) && /^\s/.test(mine.slice(theirs.length));
  if (goesOn && theirs.startsWith(base)) return mine;

  if (mine.startsWith(`${base}\n`) && theirs.startsWith(base)) {
    return theirs + mine.slice(base.length);
  }
  if (theirs.startsWith(`${base}\n`) && mine.startsWith(base)) {
    return mine + theirs.slice(base.length);
  }
}

/** The space or break before the words is no part of what a person chooses between. */
function settleKeepingGap(mine: string, theirs: string, settle: Settle): string {
  const [ours, others] = [mine.trimStart(), theirs.trimStart()];
  return ours === others || settle(ours, others) === ours ? mine : theirs;
}

/** A stretch of a text, and what is to stand there. */
interface TextChange {
  start: number;
  end: number;
  text: string;
}

/** Where a place in a text, such as the caret's, is once others have changed the text around it. */
export function placeAfterChange(was: string, now: string, place: number): number {
  const changes = changesInStretch({ start: 0, end: was.length, text: now }, was, CUTS);
  let moved = place;
  for (const { start, end, text } of changes) {
    if (start < place) moved += text.length - (Math.min(end, place) - start);
  }
  return moved;
}

function changesInStretch(change: TextChange, whole: string, cuts: RegExp[]): TextChange[] {
  const [cut, ...finer] = cuts;
  const pieces = cut && cutUp([whole.slice(change.start, change.end), change.text], cut);
  if (!pieces) return [trimmed(change, whole)];

  const [before = [], after = []] = pieces;
  return diffIndices(before, after).flatMap(({ buffer1, buffer1Content, buffer2Content }) => {
    const start = change.start + before.slice(0, buffer1[0]).join('').length;
    const end = start + buffer1Content.join('').length;
    return changesInStretch({ start, end, text: buffer2Content.join('') }, whole, finer);
  });
}

/** Less the characters at either end that stay as they are. */
function trimmed({ start, end, text }: TextChange, whole: string): TextChange {
  let [from, to] = [0, text.length];
  while (start < end && from < to && whole[start] === text[from])
    [start, from] = [start + 1, from + 1];
  while (start < end && from < to && whole[end - 1] === text[to - 1]) [end, to] = [end - 1, to - 1];
  return { start, end, text: text.slice(from, to) };
}
