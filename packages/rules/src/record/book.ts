import { deedIn, type FeedEntry } from '@roundkeeper/protocol';
import { escapeLine, safeMarkdown } from '../markdown/index.ts';
import { isStory } from '../table/recap.ts';

/** The story with what was pinned, shown or said in character, and no secret. */
function isInBook(entry: FeedEntry, isPinned: boolean): boolean {
  if (entry.secret || entry.voided || entry.amended) return false;
  const isInCharacter = entry.kind === 'chat' && entry.by !== undefined;
  return isStory(entry) || isPinned || isInCharacter || entry.body !== undefined;
}

/** Turns a feed into a book an entry at a time, with a chapter for each evening. */
export class BookWriter {
  #evening = 0;
  #isOpen = false;
  /** A scene waits for the story to go on, so that a correction can take its place. */
  #waiting: FeedEntry | undefined;

  write(entry: FeedEntry, isPinned: boolean): string {
    if (!isInBook(entry, isPinned)) return '';

    const earlier = this.#waiting?.scene === entry.scene ? '' : this.flush();
    if (entry.scene === undefined) return earlier + this.#tell(entry);
    this.#waiting = entry;
    return earlier;
  }

  /** What is still to be written when the feed ends. */
  flush(): string {
    const scene = this.#waiting;
    this.#waiting = undefined;
    return scene ? this.#tell(scene) : '';
  }

  #tell(entry: FeedEntry): string {
    const day = new Date(entry.at).toISOString().slice(0, 10);
    const heading = this.#isOpen ? [] : [`## Evening ${++this.#evening}`, `*${day}*`];
    this.#isOpen = entry.milestone !== 'evening';
    return paragraphs([...heading, ...passagesOf(entry)]);
  }
}

function passagesOf({ kind, text, body = '', speaker, mark, milestone }: FeedEntry): string[] {
  if (milestone === 'evening') return body === '' ? [] : ['### Recap', safeMarkdown(body)];
  if (milestone === 'scene') return [`### ${escapeLine(text)}`, safeMarkdown(body)];
  if (kind === 'story') return [safeMarkdown(text)];
  if (speaker !== undefined) return [speech(speaker, text)];

  const line =
    mark === 'start' || mark === 'end' ? `**${escapeLine(text)}**` : `*${escapeLine(text)}*`;
  return [line, body && safeMarkdown(body).replace(/^/gm, '> ')];
}

function speech(speaker: string, text: string): string {
  const deed = deedIn(text);
  const name = escapeLine(speaker);
  return deed ? `${name} ${safeMarkdown(deed)}` : `**${name}:** ${safeMarkdown(text)}`;
}

/** The part of the book that follows the evenings, a page at a time. */
export function* journalChapter(pages: { title: string; text: string }[]): Generator<string> {
  if (pages.length > 0) yield paragraphs(['## Journal']);
  for (const { title, text } of pages)
    yield paragraphs([`### ${escapeLine(title)}`, safeMarkdown(text)]);
}

function paragraphs(parts: string[]): string {
  return parts.map((part) => part && `\n${part}\n`).join('');
}
