import Papa from 'papaparse';
import type { Column } from '../../encounter/kit.ts';
import { spelling } from './spelling.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a title and its notes may push the header. */
const ROWS_TO_THE_HEADER = 50;

export interface Grid {
  rows: string[][];
  /** The index of the header's row, if there is one. */
  headerAt?: number;
  /** The index of a row whose quotation marks do not pair up. */
  brokenAt?: number;
}

export function columnFinder(columns: Column[]): (header: string) => Column | undefined {
  const spellings = columns.flatMap((column) =>
    [column.key, column.header, ...(column.aliases ?? [])].map(
      (header) => [spelling(header), column] as const,
    ),
  );
  const known = new Map(spellings);
  return (header) => known.get(spelling(header));
}

/** The header is the row that names the most columns, and the delimiter is the one that shows it. */
export function findGrid(text: string, columns: Column[]): Grid {
  const find = columnFinder(columns);

  let best: { named: number; delimiter: string; headerAt?: number } = { named: 0, delimiter: ',' };
  for (const delimiter of DELIMITERS) {
    for (const [headerAt, row] of split(text, delimiter, ROWS_TO_THE_HEADER).data.entries()) {
      const named = row.filter(find).length;
      if (named > best.named) best = { named, delimiter, headerAt };
    }
  }

  const { data, errors } = split(text, best.delimiter);
  return { rows: data, headerAt: best.headerAt, brokenAt: errors[0]?.row };
}

function split(text: string, delimiter: string, preview = 0) {
  return Papa.parse<string[]>(requoted(text, delimiter), { delimiter, newline: '\n', preview });
}

/**
 * People type a space before a quoted cell, and nicknames such as `"Mad" Meg`. The parser has an
 * option for neither: it would keep the first one's quotation marks, and run on past the second.
 */
function requoted(text: string, delimiter: string): string {
  const cell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")([^${delimiter}\n]*)`, 'gm');

  return text.replace(cell, (typed, before: string, quoted: string, after: string) => {
    if (after.trim() === '') return before + quoted;
    // A mark that was left open has met another row's, which the parser will report.
    if (quoted.includes('\n')) return typed;
    return before + Papa.unparse([[quoted + after]], { quotes: true });
  });
}
