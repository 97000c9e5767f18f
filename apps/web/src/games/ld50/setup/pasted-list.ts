/** Why a list cannot be read, in words for the place under its box. */
export class Unreadable extends Error {}

/** One entry of a list. In a table for a die, it may stand on several faces. */
export interface Row {
  text: string;
  faces: number;
}

const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣·・]\s*)/;
/** "1.", "2)", "(3)" or "4" and a tab cannot be the start of an entry, as a bare number can. */
const NUMBERING = /^\(?\d+(?:[.):](?!\d)|\t)\s*/;
const FACES =
  /^\(?(\d+)(?:\s*[-–—]\s*(\d+))?(?!\d)[.):]?(?:\s*[,;|\t]|\s+[-–—=](?=\s)|(?<=[.):])|\s)\s*/;
/** A number with its punctuation, from a keyboard on full width. A word is left as it is. */
const WIDE_NUMBER = /[（：，＝－]*(?<!\p{L})[０-９\d]+[．）：，；＋]*/gu;
const QUOTED = /^(?:"(.*)"|“(.*)”)$/;
const MARKDOWN_RULE = /^[\s|:]*[-=]{3}[\s|:=-]*$/;
/** "Harbour words:", "**Noir**", "Noir prompts" or "d100 table". */
const TITLE = /[:：]$|^(\*\*|__).+\1$|\b(?:prompts?|d\d+)\b/i;
/** A heading or a comment, a code fence, or a spreadsheet's separator line or empty row. */
const NO_ENTRY = /^\s*(?:#+\s|```|sep=.?$|""$)/;
/** Outside quotation marks. */
const SEPARATOR = /[,;|\t、，；](?=(?:[^"“”]*["“][^"“”]*["”])*[^"“”]*$)/;

/** The lines of a list as people type it, or paste it from a page, a spreadsheet or Markdown. */
export function linesIn(text: string): string[] {
  const lines = text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[^\S\t\r\n\u2028\u2029]/g, ' ')
    .replace(WIDE_NUMBER, (number) => number.normalize('NFKC'))
    .split(/[\r\n\u2028\u2029]+/);

  const first = lines.findIndex((line) => line.trim() !== '');
  const isHeading = (index: number) =>
    (index === first || lines[index]?.includes('|')) && isRule(lines[index + 1]);
  return lines
    .filter((line, index) => !isRule(line) && !isHeading(index) && !NO_ENTRY.test(line))
    .map((line) => line.replace(/^[\s|]+|[\s|,;、，；]+$/g, '').replace(BULLET, ''))
    .filter((line) => line !== '');
}

function isRule(line = ''): boolean {
  return MARKDOWN_RULE.test(line);
}

/** A first line that reads like a title, or stands apart from the rest, may not be meant as an entry. */
export function checkNoTitle(text: string): void {
  const [first, ...rest] = text
    .trim()
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line) => line.trim());
  const others = rest.filter((line) => line !== '');
  if (first === undefined || first !== linesIn(text)[0] || others.length === 0) return;
  if (QUOTED.test(first) || isMarked(first)) return;

  const isAboveGap =
    rest[0] === '' && others.length > 1 && !rest.slice(rest.indexOf(others[0] ?? '')).includes('');
  if (readsAsTitle(first) || isAboveGap || others.every(isMarked)) {
    throw new Unreadable(
      `“${first}” looks like a title. Remove it or, if it is an entry, put it in quotation marks.`,
    );
  }
}

export function readsAsTitle(line: string): boolean {
  return TITLE.test(line);
}

function isMarked(line: string): boolean {
  return BULLET.test(line) || NUMBERING.test(line);
}

/** A list without its numbering. */
export function rowsIn(lines: string[]): Row[] {
  const table = dieTable(lines);
  if (table) return table;

  if (dieTable(lines.slice(1))) {
    throw new Unreadable(
      `“${lines[0]}” has no number, as the rest do. If it is a heading, remove it.`,
    );
  }
  const stray = lines.find((line) => FACES.exec(line)?.[2] !== undefined);
  if (stray) throw new Unreadable(`“${stray}” is in a list whose numbers do not run on from 1.`);

  return lines.map((line) => ({ text: line.replace(NUMBERING, ''), faces: 1 }));
}

/** The rows, if every line starts with the next face or faces of a die. */
function dieTable(lines: string[]): Row[] | undefined {
  const rows: Row[] = [];
  let next = 1;

  for (const line of lines) {
    const [numbering = '', first, last = first] = FACES.exec(line) ?? [];
    if (Number(first) !== next || Number(last) < next) return undefined;
    rows.push({ text: line.slice(numbering.length), faces: Number(last) - next + 1 });
    next = Number(last) + 1;
  }
  return rows.length > 1 ? rows : undefined;
}

export function cellsIn(line: string): string[] {
  return line
    .split(SEPARATOR)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== '');
}

export function unquoted(cell: string): string {
  const [, straight, curly] = QUOTED.exec(cell) ?? [];
  return straight ?? curly ?? cell;
}
