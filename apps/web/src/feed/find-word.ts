import type { SessionApi } from '@roundkeeper/client';
import type { EntryWord } from '@roundkeeper/protocol';

export type Wanted = Pick<EntryWord, 'kind' | 'text'>;

export interface Found {
  entry: string;
  words: EntryWord[];
}

/** A search takes one line at most. */
const SEARCHED_CHARACTERS = 80;

/**
 * A seat's name or rule 0, in the latest news of the table that holds it. It has no words if there
 * is none. Chat is passed over, since a line that says the same is another passage.
 */
export async function findWord(
  api: Pick<SessionApi, 'feed' | 'words'>,
  wanted: Wanted,
): Promise<Found> {
  const search = [...wanted.text.trim()].slice(0, SEARCHED_CHARACTERS).join('');
  let before: string | undefined;

  do {
    const { entries, more } = await api.feed({ search, before });
    for (const { id } of entries.filter(({ kind }) => kind === 'table').reverse()) {
      const { words } = await api.words(id);
      const word = words.find(({ kind, text }) => kind === wanted.kind && text === wanted.text);
      if (word) return { entry: id, words: [word] };
    }
    before = more ? entries[0]?.id : undefined;
  } while (before !== undefined);

  return { entry: '', words: [] };
}
