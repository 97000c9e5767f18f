import type { FeedEntry } from './feed.ts';

type Searched = Pick<FeedEntry, 'speaker' | 'text' | 'body' | 'detail'>;

/** The test of whether an entry holds all of these words. */
export function searchFor(search: string): (entry: Searched) => boolean {
  const words = searchWords(search);
  if (words.length === 0) return () => true;

  return (entry) => {
    const all = searchedText([entry]);
    return words.every((word) => all.includes(word));
  };
}

export function searchWords(search: string): string[] {
  return forSearch(search).split(/\s+/).filter(Boolean);
}

/** All that a search looks at in these entries. */
export function searchedText(entries: Searched[]): string {
  const lines: string[] = [];
  for (const { speaker = '', text, body = '', detail = [] } of entries) {
    lines.push(speaker, text, body, ...detail);
  }
  return forSearch(lines.join('\n'));
}

/** A search heeds neither letter case nor accents, nor a phone's curly apostrophe. */
export function forSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}
