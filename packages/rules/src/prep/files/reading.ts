import type { Prepared } from '../../encounter/commands.ts';
import type { Pictures } from './pictures.ts';

export interface Problem {
  /** "Row 4" or "Line 12". Absent if it is the whole file's. */
  where?: string;
  cause: string;
}

/** What a file holds. If it has any problem, it gives no items at all. */
export interface Reading {
  items: Prepared[];
  problems: Problem[];
  /** What was passed over, and does not stop the import. */
  notes: string[];
  /** Those of the items' portraits, if the file has any. */
  pictures?: Pictures;
}

/** Reading stops here, since a file with so many is of the wrong kind. */
export const MOST_PROBLEMS = 100;

export function unreadable(cause: string, where?: string): Reading {
  return { items: [], problems: [{ where, cause }], notes: [] };
}

export function readingOf(items: Prepared[], problems: Problem[], notes: string[] = []): Reading {
  if (problems.length > 0) return { items: [], problems: problems.slice(0, MOST_PROBLEMS), notes };
  return items.length > 0 ? { items, problems, notes } : unreadable('This file holds no foes.');
}

const LONGEST_QUOTE = 40;

export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
