import type { FeedEntry } from '@roundkeeper/protocol';
import { escapeMarkdown } from '../../markdown/escape.ts';
import { corrected } from './corrections.ts';

/** `prose` is a player's own words, and an `aside` is what the dice and the rules made of them. */
export interface Passage {
  kind: 'title' | 'scene' | 'prose' | 'aside' | 'ending';
  text: string;
}

/** A feed as a book: the story alone, without table talk, bookkeeping or what was undone. */
export function bookOf(entries: readonly FeedEntry[]): Passage[] {
  const standing = entries.filter(({ voided, bookkeeping }) => !voided && !bookkeeping);
  const book: Passage[] = [];
  /** Where the present tale starts, for as long as it could still be swapped for another. */
  let unopened: number | undefined;

  for (const passage of corrected(standing).flatMap(passagesOf)) {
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
