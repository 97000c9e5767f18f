import type { FeedEntry, Id } from '@roundkeeper/protocol';
import { withoutMarkdown } from '@roundkeeper/rules/markdown';
import { isStory, type Call, type SessionView } from '@roundkeeper/rules/table';

export const MESSAGE_LENGTH = 2_000;
/** Escaping at most doubles a text, and this leaves room for our own marks around it. */
const PIECE = /\S.{0,479}(?=\s|$)|\S.{0,479}/gu;

/** What is markup anywhere, a link's or an emoji's colon or dot, and what starts a list. */
const MARKUP = /[\\*_~`|<>#[\]]|[:.](?=[^\s\\*_~`|<>#[\]])|^[-+]|(?<=^\d+)[.)]/g;
const ZERO_WIDTH_SPACE = '\u200b';

/** One line of a message, and the users whom it may ping. */
export interface Line {
  text: string;
  users?: string[];
}

/** People's words as one line that Discord shows as it was typed. */
export function asText(words: string): string {
  const line = words.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  // No message allows "@everyone" to ping, but it would still be lit up as if it had.
  return line.replace(MARKUP, '\\$&').replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** Long words as lines that each fit in a message, broken between words where there are any. */
function paragraphs(words: string): string[] {
  const pieces = words.match(PIECE) ?? [];
  return pieces.map(asText).filter((piece) => piece !== '');
}

/** Results and the story, with the undos that take them back. Talk stays at the table. */
function isPosted(entry: FeedEntry): boolean {
  const { kind, voided, bookkeeping, undoes } = entry;
  if (voided || bookkeeping) return false;
  return isStory(entry) || kind === 'move' || kind === 'roll' || undoes === true;
}

export function linesOfEntry(entry: FeedEntry): Line[] {
  if (!isPosted(entry)) return [];
  const { text, body = '', speaker, mark, milestone } = entry;
  const isHeading = milestone !== undefined || mark === 'start' || mark === 'end';

  const words = entry.kind === 'story' ? withoutMarkdown(text) : text;
  const [first, ...rest] = paragraphs(speaker ? `${speaker}: ${words}` : words);
  if (first === undefined) return [];
  const quoted = paragraphs(withoutMarkdown(body)).map((line) => `> ${line}`);
  return [isHeading ? `**${first}**` : first, ...rest, ...quoted].map((line) => ({ text: line }));
}

export function lineOfCall(
  call: Omit<Call, 'id'>,
  view: SessionView,
  mentions = new Map<Id, string>(),
): Line {
  const users = [...new Set(call.seats.flatMap((seat) => mentions.get(seat) ?? []))];
  const text = [`**${wordsOfCall(call, view)}**`, ...users.map((user) => `<@${user}>`)].join(' ');
  return { text, users };
}

function wordsOfCall(
  { kind, character = '' }: Omit<Call, 'id' | 'seats'>,
  { game }: SessionView,
): string {
  if (kind === 'vote') return 'A vote is open.';
  if (kind === 'ruling') return 'The GM is asked for a ruling.';
  const name = asText(game.characters[character]?.name ?? 'Somebody');
  return kind === 'turn' ? `It is ${name}’s turn.` : `${name} has a question to answer.`;
}

export function greeting({ table }: SessionView): Line {
  return {
    text: `Roundkeeper will post the turns, results and recaps of **${asText(table.name)}** here. To be mentioned on your turn, open Settings at the table.`,
  };
}

export function contentOf(lines: Line[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** How many of these lines, from the first, fit in one message. */
export function fitting(lines: Line[]): number {
  let length = -1;
  const over = lines.findIndex(({ text }) => (length += 1 + text.length) > MESSAGE_LENGTH);
  return over < 0 ? lines.length : over;
}
