import type { Cells, Column } from '../../../encounter/index.ts';
import { levelOf } from '../sheet/derived.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { STATS, type Stat } from '../sheet/stats.ts';
import { STAT_NAMES } from '../wording.ts';

const ALIASES: Partial<Record<Stat, string[]>> = {
  physAtk: ['Physical Attack', 'Phys Attack'],
  physDef: ['Physical Defence', 'Physical Defense'],
  evasion: ['Agility'],
  magAtk: ['Magic Attack', 'Magical Attack'],
  magDef: ['Magic Defence', 'Magic Defense', 'Magical Defence'],
};

/** A foe as a row of a spreadsheet. Its named classes, gear and moves travel only in JSON. */
export const columns: Column[] = [
  { key: 'name', header: 'Name', kind: 'text', required: true },
  {
    key: 'level',
    header: 'Level',
    aliases: ['Lv', 'Lvl'],
    kind: 'integer',
    required: true,
    field: 'jobOthers',
  },
  ...STATS.map((key): Column => ({
    key,
    header: STAT_NAMES[key],
    aliases: ALIASES[key],
    kind: 'integer',
    required: true,
  })),
  { key: 'minion', header: 'Minion', kind: 'flag' },
  { key: 'epithet', header: 'Epithet', kind: 'text' },
];

export function toCells(sheet: Sheet): Cells {
  const { name, stats, minion, epithet } = sheet;
  return { name, level: levelOf(sheet), ...stats, minion, epithet: epithet || undefined };
}

export function fromCells(cells: Cells): unknown {
  const { name, level, minion, epithet } = cells;
  const stats = Object.fromEntries(STATS.map((stat) => [stat, cells[stat]]));
  return { name, epithet, stats, jobOthers: level, ...(minion && { minion }) };
}
