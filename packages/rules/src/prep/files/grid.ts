import Papa from 'papaparse';
import type { Column } from '../../encounter/kit.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a title and its notes may push the header. */
const ROWS_TO_THE_HEADER = 50;

export interface Grid {
  rows: string[][];
  /** The index of the header's row. */
  headerAt: number;
  /** The index of a row whose quotation marks do not pair up. */
  brokenAt?: number;
}

/** "Phys. Atk", "phys_atk" and "PHYSATK" are all one header. */
function spelling(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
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
export function findGrid(text: string, columns: Column[]): Grid | undefined {
  const find = columnFinder(columns);
  const lines = text.replace(/\r\n?/g, '\n');

  let best = { named: 0, delimiter: ',', headerAt: 0 };
  for (const delimiter of DELIMITERS) {
    for (const [headerAt, row] of split(lines, delimiter, ROWS_TO_THE_HEADER).data.entries()) {
      const named = row.filter(find).length;
      if (named > best.named) best = { named, delimiter, headerAt };
    }
  }
  if (best.named === 0) return undefined;

  const { data, errors } = split(lines, best.delimiter);
  return { rows: data, headerAt: best.headerAt, brokenAt: errors[0]?.row };
}

function split(text: string, delimiter: string, preview = 0) {
  // People type a space after a comma, and the parser takes a quotation mark after it for text.
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *`, 'gm');
  return Papa.parse<string[]>(text.replace(quotedCell, '$1$2'), {
    delimiter,
    newline: '\n',
    preview,
  });
}
