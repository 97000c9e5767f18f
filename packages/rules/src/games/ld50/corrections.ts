import type { FeedEntry } from '@roundkeeper/protocol';
import { withEpitaphs } from './epitaphs.ts';
import type { Followed, Part } from './schemas/index.ts';
import { part as partSchema } from './schemas/part.ts';
import { headingOf } from './wording.ts';

export interface Line extends FeedEntry {
  part: Part | undefined;
}

/**
 * A feed says what happened in the order that it was done. A story says what stands, where it
 * belongs: so rerolls, epitaphs and whatever was written down late go back to their places.
 */
export function corrected(entries: readonly FeedEntry[]): Line[] {
  const lines: Line[] = [];
  for (const entry of withEpitaphs(entries)) {
    add(lines, { ...entry, part: entry.data ? partSchema.safeParse(entry.data).data : undefined });
  }
  return lines;
}

function add(lines: Line[], line: Line): void {
  const { part } = line;

  switch (part?.type) {
    case 'entrance': {
      // An undo cannot strike out an entrance, but it does take a hero away with their tale.
      const title = latest(lines, 'title')?.part;
      const tale = title?.type === 'title' ? title.tale : undefined;
      const isUndone = tale !== undefined && part.tale !== undefined && part.tale !== tale;
      if (!isUndone) lines.push(line);
      break;
    }
    case 'inscription':
      // It is for a hero who fell before these entries begin.
      break;
    case 'consequence':
      addToLastAttempt(lines, line);
      break;
    case 'sequel':
      addAfterResult(lines, line, part.after);
      break;
    case 'reroll':
      if (part.on === 'omen') {
        replaceOmen(latest(lines, 'attempt'), part.word);
        addToLastAttempt(lines, line);
      } else {
        replacePrompt(latest(lines, 'heading'), part.on === 'first' ? 0 : 1, part.word);
        lines.push(line);
      }
      break;
    case 'answer': {
      const first = part.rerolled && latest(lines, 'answer');
      if (first) Object.assign(first, line);
      else lines.push(line);
      break;
    }
    default:
      lines.push(line);
  }
}

function latest(lines: Line[], type: Part['type']): Line | undefined {
  return lines.findLast(({ part }) => part?.type === type);
}

/** Adds a line to the end of the scene in which the last attempt was made. */
function addToLastAttempt(lines: Line[], line: Line): void {
  const attempt = lines.findLastIndex(({ part }) => part?.type === 'attempt');
  const heading = lines.slice(attempt).findIndex(({ part }) => part?.type === 'heading');
  lines.splice(heading < 0 ? lines.length : attempt + heading, 0, line);
}

/** Adds a line under the latest result of this kind, and under what has been written for it so far. */
function addAfterResult(lines: Line[], line: Line, result: Followed): void {
  const last = lines.findLastIndex(
    ({ part }) => part?.type === result || (part?.type === 'sequel' && part.after === result),
  );
  lines.splice(last < 0 ? lines.length : last + 1, 0, line);
}

function replacePrompt(heading: Line | undefined, place: number, word: string): void {
  if (heading?.part?.type !== 'heading') return;
  heading.part.words[place] = word;
  heading.text = headingOf(heading.part.scene, heading.part.words);
}

function replaceOmen(attempt: Line | undefined, word: string): void {
  if (attempt?.part?.type === 'attempt') attempt.part.omen = word;
}
