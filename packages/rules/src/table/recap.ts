import { deedIn, LIMITS, spoken, type FeedEntry } from '@roundkeeper/protocol';
import { escapeInline, escapeLine, escapeMarkdown, oneLine } from '../markdown/escape.ts';

const CUT = '- …';

type Told = Omit<FeedEntry, 'id' | 'at'>;

/** Whether a recap tells of this entry: a scene, a fight or a reward that still stands. */
export function isMilestone({ milestone, mark, voided, amended }: Told): boolean {
  return (milestone !== undefined || mark === 'start' || mark === 'end') && !voided && !amended;
}

/** A milestone, or somebody's fall. */
export function isTurningPoint(entry: FeedEntry): boolean {
  return isMilestone(entry) || (entry.mark === 'fall' && !entry.voided && !entry.amended);
}

/** What every telling of the story holds: the book, what somebody missed, and Discord. Each adds to it. */
export function isStory(entry: FeedEntry): boolean {
  return isTurningPoint(entry) || (entry.kind === 'story' && !entry.voided);
}

/** Some entries, oldest first, in which a corrected scene stands where it began, in its last words. */
export function withCorrections(entries: FeedEntry[]): FeedEntry[] {
  const told: FeedEntry[] = [];
  let lastScene = -1;
  for (const entry of entries) {
    const first = told[lastScene];
    if (first && first.scene === entry.scene) {
      told[lastScene] = { ...entry, id: first.id, at: first.at };
      continue;
    }
    if (entry.scene !== undefined) lastScene = told.length;
    told.push(entry);
  }
  return told;
}

/**
 * A recap as Markdown, from an evening's milestones and pinned lines, oldest first. If it would not
 * fit on a page, it loses its beginning.
 */
export function draftRecap(evening: FeedEntry[]): string {
  const entries = withCorrections(evening);
  const lines = entries.flatMap((entry, place) => {
    // A fight is told by its outcome, if it has one.
    const hasOutcome = entry.mark === 'start' && nextMark(entries, place) === 'end';
    return hasOutcome ? [] : lineOf(entry);
  });

  let room = LIMITS.document - CUT.length;
  const first = lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1;
  return [...(first > 0 ? [CUT] : []), ...lines.slice(first)].join('\n').trim();
}

function nextMark(entries: FeedEntry[], after: number): FeedEntry['mark'] {
  return entries.slice(after + 1).find(({ mark }) => mark === 'start' || mark === 'end')?.mark;
}

/** How a draft tells of an entry. */
export function lineOf(entry: Told): string {
  const { speaker, kind, mark, milestone, text, detail = [] } = entry;
  if (milestone === 'scene') return `\n**${escapeLine(text)}**`;

  // What people wrote is Markdown already, but their names are not.
  if (speaker !== undefined || kind === 'story') {
    return `- ${oneLine(spoken({ ...entry, speaker: speaker && escapeMarkdown(speaker) }))}`;
  }
  return `- ${escapeLine(mark === 'end' ? [text, ...detail].join('. ') : text)}`;
}

/** Each way in which a draft may have written these words. */
export function spellingsOf(words: string): string[] {
  const line = oneLine(deedIn(words) ?? words).trim();
  return [words, line, escapeInline(line), escapeMarkdown(line)];
}
