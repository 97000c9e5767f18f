import Papa from 'papaparse';
import type { Prepared } from '../../encounter/commands.ts';
import type { Cells, Kit } from '../../encounter/kit.ts';
import { namer, speller } from '../../encounter/names.ts';
import type { BaseSheet } from '../../encounter/state.ts';
import { portable } from '../shelf.ts';
import { asWritten, columnsOf, LIKE_A_FORMULA } from './cells.ts';

/** Without it, Excel takes UTF-8 for the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function writeCsv(items: Prepared[], kit: Kit): string {
  // Rows make one encounter by sharing its name, so two of one name would run together.
  const distinct = namer([]);
  const spellName = speller();
  const rows = items.map(portable).flatMap((item): Cells[] => {
    if (item.kind === 'foe') return [cellsOf(item.sheet, kit)];
    const encounter = distinct(spellName(item.name));
    return item.foes.map(({ sheet, ...group }) => ({
      ...cellsOf(sheet, kit),
      ...group,
      encounter,
    }));
  });

  const columns = columnsOf(kit);
  const table = {
    fields: columns.map(({ header }) => header),
    data: rows.map(asWritten).map((cells) => columns.map(({ key }) => spell(cells[key]))),
  };
  // Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: LIKE_A_FORMULA, quotes })}\r\n`;
}

function spell(cell: Cells[string]): string | number | undefined {
  if (typeof cell !== 'boolean') return cell;
  return cell ? 'yes' : 'no';
}

function cellsOf(sheet: BaseSheet, kit: Kit): Cells {
  const cells = asWritten(kit.toCells(sheet));
  const told = new Map(Object.entries(kit.sheet.safeParse(kit.fromCells(cells)).data ?? {}));
  const untold = Object.entries(sheet).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(told.get(field)),
  );
  return untold.length > 0
    ? { ...cells, details: JSON.stringify(Object.fromEntries(untold)) }
    : cells;
}
