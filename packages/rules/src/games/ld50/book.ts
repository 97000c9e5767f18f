import type { FeedEntry } from '@roundkeeper/protocol';
import { escapeMarkdown } from '../../record/markdown.ts';

/** `prose` is a player's own words, and an `aside` is what the dice and the rules made of them. */
export interface Passage {
  kind: 'title' | 'scene' | 'prose' | 'aside' | 'ending';
  text: string;
}

const INSCRIPTION = /^(.+?)’s stone now reads: (“.*”)$/s;

/** A feed as a book: the story alone, without table talk, bookkeeping or what was undone. */
export function bookOf(entries: readonly FeedEntry[]): Passage[] {
  const standing = entries.filter(({ voided, bookkeeping }) => !voided && !bookkeeping);
  const book: Passage[] = [];
  /** Where the present tale starts, for as long as it could still be swapped for another. */
  let unopened: number | undefined;

  for (const passage of withLastEpitaphs(standing).flatMap(passagesOf)) {
    if (passage.kind === 'title') {
      book.length = unopened ?? book.length;
      unopened = book.length;
    } else if (passage.kind === 'scene' || passage.kind === 'ending') {
      unopened = undefined;
    }
    book.push(passage);
  }
  return book;
}

/** An epitaph is written after the end, but belongs where its hero fell. */
function withLastEpitaphs(entries: FeedEntry[]): FeedEntry[] {
  const stones = new Map<string | undefined, string>();
  const rest: FeedEntry[] = [];

  for (const entry of entries) {
    const inscription = entry.kind === 'move' ? INSCRIPTION.exec(entry.text) : null;
    if (inscription) stones.set(entry.by, `Here lies ${inscription[1]}. ${inscription[2]}`);
    else rest.push(entry);
  }
  return rest.map((entry) =>
    entry.mark === 'fall' ? { ...entry, text: stones.get(entry.by) ?? entry.text } : entry,
  );
}

function passagesOf({ kind, text, mark, by, speaker }: FeedEntry): Passage[] {
  if (kind === 'story') return text.split(/\n\s*\n/).map((part) => ({ kind: 'prose', text: part }));
  if (kind === 'chat' && by) return [{ kind: 'prose', text: `${speaker} says, “${text}”` }];
  const isEntrance = kind === 'table' && by !== undefined;
  if (kind !== 'move' && !isEntrance) return [];

  if (mark === 'start') return [{ kind: 'title', text }];
  if (mark === 'round') return [{ kind: 'scene', text }];
  return [{ kind: mark ? 'ending' : 'aside', text }];
}

export function asMarkdown(book: Passage[]): string {
  return book.map((passage) => `${markdownOf(passage)}\n`).join('\n');
}

function markdownOf({ kind, text }: Passage): string {
  if (kind === 'prose') return escapeMarkdown(text);

  const line = escapeMarkdown(text.replace(/\s+/g, ' '));
  switch (kind) {
    case 'title':
      return `# ${line}`;
    case 'scene':
      return `## ${line}`;
    case 'aside':
      return `*${line}*`;
    case 'ending':
      return `**${line}**`;
  }
}
