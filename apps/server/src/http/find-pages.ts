import { searchFor, type FoundPages } from '@roundkeeper/protocol';
import type { PageView } from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';

const EXCERPT_LENGTH = 160;
const SENTENCE_ENDS = /\n|(?<=[.!?])\s/;

/** The pages that hold all of these words. A journal may be large, so others are served between pages. */
export async function findPages(pages: PageView[], search: string): Promise<FoundPages> {
  const holdsAll = searchFor(search);
  const holdsOne = search.trim().split(/\s+/).map(searchFor);
  const found: FoundPages['pages'] = [];

  for (const { id, title, text } of pages) {
    await pace();
    if (!holdsAll({ text: title, body: text })) continue;

    const holds = holdsOne.find((test) => test({ text }));
    const sentence = holds && text.split(SENTENCE_ENDS).find((text) => holds({ text }));
    found.push({ id, excerpt: [...(sentence ?? '')].slice(0, EXCERPT_LENGTH).join('') });
  }
  return { pages: found };
}
