import type { Cells, Column, Kit } from '../../encounter/kit.ts';
import { notAnInteger } from './faults.ts';
import { quoted } from './reading.ts';
import { readFlag, readInteger, spelling, tidy } from './spelling.ts';

type Cell = Cells[string];

/** Holds, as JSON, whatever of a sheet the game's own columns cannot. */
export const DETAILS: Column = {
  key: 'details',
  header: 'Details (JSON)',
  aliases: ['Details'],
  kind: 'text',
};

/** A row that names an encounter is a group of foes in it. Any other is a foe of the bestiary. */
export const ENCOUNTER_COLUMNS: Column[] = [
  { key: 'encounter', header: 'Encounter', kind: 'text' },
  { key: 'count', header: 'Count', aliases: ['Quantity', 'Qty', 'How many'], kind: 'integer' },
  { key: 'side', header: 'Side', kind: 'text' },
  { key: 'hidden', header: 'Hidden', aliases: ['Hide'], kind: 'flag' },
  { key: 'veiled', header: 'Veiled', aliases: ['Veil'], kind: 'flag' },
  { key: 'banded', header: 'Banded', kind: 'flag' },
  { key: 'automatic', header: 'Automatic', aliases: ['Auto'], kind: 'flag' },
];

export function columnsOf(kit: Kit): Column[] {
  return [...kit.columns, ...ENCOUNTER_COLUMNS, DETAILS];
}

/** Text that starts so gets an apostrophe. So does an apostrophe, or reading back would eat it. */
export const LIKE_A_FORMULA = /^[=+\-@＝＋－＠']/;

export function readCell({ header, kind }: Column, raw: string): { value?: Cell; cause?: string } {
  const tidied = tidy(raw);
  if (tidied === '') return {};

  const isGuarded = tidied.startsWith("'") && LIKE_A_FORMULA.test(tidied.slice(1));
  const text = isGuarded ? tidied.slice(1) : tidied;

  switch (kind) {
    case 'text':
      return { value: text };
    case 'flag': {
      // "hidden" under Hidden is a yes.
      const value = spelling(text) === spelling(header) || readFlag(text);
      if (value !== undefined) return { value };
      return { cause: `${header} is ${quoted(text)}, but must be yes or no.` };
    }
    case 'integer': {
      const value = readInteger(text);
      return value === undefined ? { cause: `${header} ${notAnInteger(text)}.` } : { value };
    }
  }
}

/** Cells as they will be read back from a file. */
export function asWritten(cells: Cells): Cells {
  const tidied = Object.entries(cells).map(([key, cell]): [string, Cell] => [
    key,
    typeof cell === 'string' ? tidy(cell) || undefined : cell,
  ]);
  return Object.fromEntries(tidied);
}
