import type { Cells, Column, Kit } from '../../encounter/kit.ts';
import { quoted } from './reading.ts';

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
  { key: 'count', header: 'Count', aliases: ['Quantity', 'Qty'], kind: 'integer' },
  { key: 'side', header: 'Side', kind: 'text' },
  { key: 'hidden', header: 'Hidden', kind: 'flag' },
  { key: 'veiled', header: 'Veiled', kind: 'flag' },
  { key: 'banded', header: 'Banded', kind: 'flag' },
  { key: 'automatic', header: 'Automatic', kind: 'flag' },
];

export function columnsOf(kit: Kit): Column[] {
  return [...kit.columns, ...ENCOUNTER_COLUMNS, DETAILS];
}

/** Text that starts so gets an apostrophe. So does an apostrophe, or reading back would eat it. */
export const LIKE_A_FORMULA = /^[=+\-@＝＋－＠']/;

const YES = /^(yes|y|true|t|1|x|on|✓)$/i;
const NO = /^(no|n|false|f|0|off|-)$/i;
const WHOLE_NUMBER = /^([+-]?\d+)(?:[.,](?!000$)0+)?$/;
const SCIENTIFIC = /^[+-]?\d(\.\d+)?e\+?\d+$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?\d{1,3}[.,]\d{3}$/;

/** A cell's text without the spacing, and the spelling of line ends, that nobody can see. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/\u00A0/g, ' ')
    .trim();
}

export function readCell({ header, kind }: Column, raw: string): { value?: Cell; cause?: string } {
  const tidied = tidy(raw);
  if (tidied === '') return {};

  const isGuarded = tidied.startsWith("'") && LIKE_A_FORMULA.test(tidied.slice(1));
  const text = isGuarded ? tidied.slice(1) : tidied;
  const but = (rule: string) => ({ cause: `${header} is ${quoted(text)}, ${rule}.` });

  switch (kind) {
    case 'text':
      return { value: text };
    case 'flag':
      if (YES.test(text)) return { value: true };
      return NO.test(text) ? { value: false } : but('but must be yes or no');
    case 'integer': {
      const digits = text.normalize('NFKC').replace(/^'|[ '’](?=\d{3}\b)/g, '');
      const whole = WHOLE_NUMBER.exec(digits)?.[1];
      if (whole !== undefined) return { value: Number(whole) };
      if (SCIENTIFIC.test(digits)) return { value: Number(digits) };
      return THOUSANDS_OR_DECIMALS.test(digits)
        ? but('which could mean thousands or decimals. Write it in digits alone')
        : but('but must be a whole number');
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
