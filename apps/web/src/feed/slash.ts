/** A line that starts as a chat command does. */
export interface Slashed {
  /** In plain lower-case letters. Empty for a lone slash. */
  word: string;
  rest: string;
}

const UNSEEN = String.raw`\p{Default_Ignorable_Code_Point}\u2800`;
const START = new RegExp(String.raw`^[\s${UNSEEN}]*(.)(\s*)([\p{L}${UNSEEN}]*)(.*)$`, 'su');

const SLASHES = '/／⁄∕⧸╱⟋\\＼﹨∖⧵⧹╲';
/** What Japanese and Korean keyboards make of those keys, and what other chat programs use. */
const STAND_INS = '・･¥￥₩!！.';
const KNOWN_WORD = /^(r|roll|s|secret|w|whisper)$/;

/** Reads a command however its slash and its letters came out of the keyboard. */
export function slashed(line: string): Slashed | undefined {
  const [, sign, gap, letters = '', rest = ''] = START.exec(line) ?? [];
  if (sign === undefined) return undefined;

  const word = letters.replace(/\P{L}/gu, '').normalize('NFKC').toLowerCase();
  const standsIn =
    STAND_INS.includes(sign) && !gap && KNOWN_WORD.test(word) && /^[\s\p{N}]/u.test(rest);
  return SLASHES.includes(sign) || standsIn ? { word, rest: rest.trim() } : undefined;
}

/** The first command in text that is to be posted as it stands. A path such as /usr/bin is none. */
export function strayCommand(text: string): string | undefined {
  const commands = text.split('\n').map(slashed);
  const stray = commands.find((found) => found?.word && !SLASHES.includes(found.rest[0] ?? ' '));
  return stray && `/${stray.word}`;
}
