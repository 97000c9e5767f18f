import { deedIn, type FeedEntry } from '@roundkeeper/protocol';
import { escapeLine, escapeMarkdown, safeMarkdown } from '../../markdown/index.ts';
import { corrected, type Line } from './corrections.ts';
import { explainAttempt, tellAnswer, tellAttempt, tellEntrance } from './telling.ts';

/**
 * `prose` is a player's own Markdown, and all the rest is plain text. `narration` is the book's own
 * telling, and an `aside` holds the dice and the rules. The story reads whole without its asides.
 */
export interface Passage {
  kind: 'title' | 'scene' | 'prose' | 'narration' | 'aside' | 'ending';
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
    if (passage.text !== '') book.push(passage);
  }
  return book;
}

/** Each tale of a book, from its title on. What came before the first title goes with the first. */
export function talesOf(book: Passage[]): Passage[][] {
  const titles = book.flatMap(({ kind }, place) => (kind === 'title' ? [place] : []));
  return titles.map((place, tale) => book.slice(tale === 0 ? 0 : place, titles[tale + 1]));
}

export function withoutAsides(book: Passage[]): Passage[] {
  return book.filter(({ kind }) => kind !== 'aside');
}

function passagesOf({ kind, text, mark, by, speaker = '', detail = [], part }: Line): Passage[] {
  if (kind === 'story') return [{ kind: 'prose', text }];
  if (kind === 'chat' && by) return [{ kind: 'prose', text: speech(speaker, text) }];

  switch (part?.type) {
    case 'entrance':
      return told(tellEntrance(part), detail.join('; '));
    case 'attempt':
      return told(tellAttempt(part), explainAttempt(part));
    case 'answer': {
      const aside = `The Oracle says ${part.yes ? 'yes' : 'no'}. ${detail.join('. ')}.`;
      return told(part.question && tellAnswer(part), aside);
    }
    case 'turn':
      return told(part.line, part.aside);
  }

  if (kind !== 'move') return [];
  if (mark === 'start') return [{ kind: 'title', text }];
  if (mark === 'round') return [{ kind: 'scene', text }];
  return [{ kind: mark ? 'ending' : 'aside', text }];
}

function told(narration: string, aside = ''): Passage[] {
  return [
    { kind: 'narration', text: narration },
    { kind: 'aside', text: aside },
  ];
}

function speech(speaker: string, text: string): string {
  const [name, deed] = [escapeMarkdown(speaker), deedIn(text)];
  return deed ? `${name} ${deed}` : `${name} says, “${text}”`;
}

export function asMarkdown(book: Passage[]): string {
  return book.map((passage) => `${markdownOf(passage)}\n`).join('\n');
}

function markdownOf({ kind, text }: Passage): string {
  if (kind === 'prose') return safeMarkdown(text);

  const line = escapeLine(text);
  switch (kind) {
    case 'title':
      return `# ${line}`;
    case 'scene':
      return `## ${line}`;
    case 'narration':
      return line;
    case 'aside':
      return `> *${line}*`;
    case 'ending':
      return `**${line}**`;
  }
}
