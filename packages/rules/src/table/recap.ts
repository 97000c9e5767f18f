import { LIMITS, spoken, type FeedEntry } from '@roundkeeper/protocol';
import { escapeMarkdown } from '../markdown/escape.ts';

const CUT = '- …';

/** Whether a recap tells of this entry: a scene, a fight or a reward that still stands. */
export function isMilestone({ milestone, mark, voided, amended }: FeedEntry): boolean {
  return (milestone !== undefined || mark === 'start' || mark === 'end') && !voided && !amended;
}

/**
 * A recap as Markdown, from an evening's milestones and pinned lines, oldest first. If it would not
 * fit on a page, it loses its beginning.
 */
export function draftRecap(entries: FeedEntry[]): string {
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

function lineOf(entry: FeedEntry): string {
  const told = entry.mark === 'end' ? [entry.text, ...(entry.detail ?? [])] : [spoken(entry)];
  const line = told.join('. ').replace(/\s+/g, ' ');
  if (entry.milestone === 'scene') return `\n**${escapeMarkdown(line)}**`;

  // What people wrote is Markdown already.
  const isWritten = entry.speaker !== undefined || entry.kind === 'story';
  return `- ${isWritten ? line : escapeMarkdown(line)}`;
}
