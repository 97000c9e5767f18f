import { LIMITS } from '@roundkeeper/protocol';
import type { Prepared } from '../../encounter/commands.ts';
import type { Cells, Column, Kit } from '../../encounter/kit.ts';
import { listed, speller } from '../../encounter/names.ts';
import { headcount, nameOf, portable, type SavedEncounter } from '../shelf.ts';
import { columnsOf, readCell, tidy } from './cells.ts';
import { columnFinder, findGrid } from './grid.ts';
import { rowReader } from './read-row.ts';
import { conclude, MOST_PROBLEMS, quoted, unreadable } from './reading.ts';
import type { Problem, Reading } from './reading.ts';

/** The column under each cell of the header, where it is one that we know. */
type Layout = (Column | undefined)[];

const TOTAL = /^(grand |sub)?(totals?|sum):?$/i;

const rowAt = (index: number) => `Row ${index + 1}`;

export function readCsv(text: string, kit: Kit): Reading {
  const columns = columnsOf(kit);
  const grid = findGrid(text, columns);
  if (grid.brokenAt !== undefined) {
    return unreadable('A quotation mark is not closed, or is out of place.', rowAt(grid.brokenAt));
  }

  const { rows, headerAt } = grid;
  if (headerAt === undefined) {
    const needed = columns.filter(({ required }) => required).map(({ header }) => header);
    return unreadable(`No row is a header. One must name these columns: ${needed.join(', ')}.`);
  }

  const header = (rows[headerAt] ?? []).map(tidy);
  const layout = header.map(columnFinder(columns));
  const problems = faultsOf(layout, columns).map((cause) => ({ where: rowAt(headerAt), cause }));
  const unknown = header.filter((name, at) => name !== '' && !layout[at]).map(quoted);
  const notes = unknown.length > 0 ? [`Columns that are not read: ${listed(unknown)}.`] : [];
  if (problems.length > 0) return conclude([], problems, notes);

  const reading = readRows(rows, headerAt, layout, kit);
  const total = reading.items.map(nameOf).find((name) => TOTAL.test(name));
  if (total) notes.push(`${quoted(total)} is read as a foe. If it is a sum, take its row out.`);
  return { ...reading, notes };
}

function faultsOf(layout: Layout, columns: Column[]): string[] {
  return columns.flatMap((column) => {
    const times = layout.filter((other) => other === column).length;
    if (times > 1) return [`The header has ${times} columns for ${column.header}. Keep one.`];
    return times === 0 && column.required ? [`The header has no ${column.header} column.`] : [];
  });
}

function readRows(rows: string[][], headerAt: number, layout: Layout, kit: Kit): Reading {
  const readRow = rowReader(kit);
  const header = rows[headerAt]?.map(tidy).join();
  const items: Prepared[] = [];
  const encounters = new Map<string, SavedEncounter>();
  const spell = speller();
  const problems: Problem[] = [];

  function keep(item: Prepared): string[] {
    const begun = item.kind === 'encounter' && encounters.get(spell(item.name));
    if (!begun) {
      if (item.kind === 'encounter') encounters.set(item.name, item);
      items.push(item);
      return [];
    }
    begun.foes.push(...item.foes);
    const isTooLarge = headcount(begun.foes) > LIMITS.characters;
    return isTooLarge ? [`${quoted(begun.name)} has more than ${LIMITS.characters} foes.`] : [];
  }

  for (let index = headerAt + 1; index < rows.length; index++) {
    if (problems.length >= MOST_PROBLEMS) break;
    if (items.length > LIMITS.shelfItems) {
      return unreadable(`This file holds more than ${LIMITS.shelfItems} foes and encounters.`);
    }

    const row = (rows[index] ?? []).map(tidy);
    if (isRemark(row, layout) || row.join() === header) continue;

    const cells = cellsIn(row, layout);
    const read = Array.isArray(cells) ? cells : readRow(cells);
    const causes = Array.isArray(read) ? read : keep(portable(read));
    problems.push(...causes.map((cause) => ({ where: rowAt(index), cause })));
  }
  return conclude(items, problems);
}

/** The columns that are read hold nothing, or only a comment at the start of the row. */
function isRemark(row: string[], layout: Layout): boolean {
  return row.every((cell, at) => cell === '' || !layout[at] || (at === 0 && cell.startsWith('#')));
}

function cellsIn(row: string[], layout: Layout): Cells | string[] {
  if (row.slice(layout.length).some((cell) => cell !== '')) {
    return ['It has more cells than the header. Put quotation marks around text with a comma.'];
  }

  const cells: Cells = {};
  const causes: string[] = [];
  const empty: string[] = [];
  for (const [at, column] of layout.entries()) {
    if (!column) continue;
    const { value, cause } = readCell(column, row[at] ?? '');
    if (cause) causes.push(cause);
    else if (value !== undefined) cells[column.key] = value;
    else if (column.required) empty.push(column.header);
  }
  if (empty.length > 0) causes.push(`${empty.join(', ')} must be filled in.`);
  return causes.length > 0 ? causes : cells;
}
