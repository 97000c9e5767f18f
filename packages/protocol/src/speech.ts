import type { FeedEntry } from './feed.ts';

/** An entry as one line of plain words. */
export function spoken({ speaker, text }: Pick<FeedEntry, 'speaker' | 'text'>): string {
  if (!speaker) return text;
  const deed = deedIn(text);
  return deed ? `${speaker} ${deed}` : `${speaker}: ${text}`;
}

/** What a message that starts with `/me` says that its speaker does. */
export function deedIn(text: string): string | undefined {
  return /^\/me\s+(\S.*)/is.exec(text)?.[1];
}
