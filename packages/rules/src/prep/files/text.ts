import type { Problem } from './reading.ts';

/** Around text copied from a chat. Its lines stay, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*|```(?=\s*$)/g;

const MOST_PROBLEMS_NAMED = 3;

/** A file's text, with plain line ends. */
export function textOf(bytes: ArrayBuffer | Uint8Array): string | Problem {
  const text = decode(bytes);
  if (text === undefined || text.includes('\0')) {
    return {
      cause: 'This file is not UTF-8 text. Save it as UTF-8: a spreadsheet calls that “CSV UTF-8”.',
    };
  }
  if (text.trim() === '') return { cause: 'This file is empty.' };
  return text.replace(/\r\n?/g, '\n').replace(CODE_FENCE, '');
}

/** The first few, for a message. */
export function inOneLine(problems: Problem[]): string {
  return problems
    .slice(0, MOST_PROBLEMS_NAMED)
    .map(({ where, cause }) => (where ? `${where}: ${cause}` : cause))
    .join(' ');
}

function decode(bytes: ArrayBuffer | Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
