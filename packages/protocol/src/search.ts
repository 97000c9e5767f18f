import type { FeedEntry } from './feed.ts';

type Searched = Pick<FeedEntry, 'speaker' | 'text' | 'body' | 'detail'>;

/** The test of whether an entry holds all of these words. */
export function searchFor(search: string): (entry: Searched) => boolean {
  const words = forSearch(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;

  return ({ speaker = '', text, body = '', detail = [] }) => {
    const all = forSearch([speaker, text, body, ...detail].join('\n'));
    return words.every((word) => all.includes(word));
  };
}

/** A search heeds neither letter case nor accents, nor a phone's curly apostrophe. */
export function forSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}
