import { LIMITS } from '@roundkeeper/protocol';
import type { Prepared } from '../../encounter/commands.ts';
import type { Kit } from '../../encounter/kit.ts';
import { speller } from '../../encounter/names.ts';
import { headcount, portable, type SavedEncounter } from '../shelf.ts';
import { columnsOf } from './cells.ts';
import { columnFinder, findGrid } from './grid.ts';
import { headerFaults, headerNotes, unreadSecrets, type Layout } from './header.ts';
import { rowReader } from './read-row.ts';
import { MOST_PROBLEMS, quoted, readingOf, unreadable } from './reading.ts';
import type { Problem, Reading } from './reading.ts';
import { tidy } from './spelling.ts';
import { Totals } from './totals.ts';

/** Under the header of a table in Markdown. */
const RULE = /^:?-{3,}:?$/;

const rowAt = (index: number) => `Row ${index + 1}`;

export function readCsv(text: string, kit: Kit): Reading {
  const columns = columnsOf(kit);
  const { headerAt, brokenAt, ...grid } = findGrid(text, columns);
  if (brokenAt !== undefined) {
    return unreadable('A quotation mark is not closed, or is out of place.', rowAt(brokenAt));
  }
  if (headerAt === undefined) {
    const needed = columns.filter(({ required }) => required).map(({ header }) => header);
    return unreadable(`No row is a header. One must name these columns: ${needed.join(', ')}.`);
  }

  const rows = grid.rows.map((row) => row.map(tidy));
  const header = rows[headerAt] ?? [];
  const layout = header.map(columnFinder(columns));
  const notes = headerNotes(header, layout, columns);
  const body = rows.slice(headerAt + 1).filter((row) => row.join() !== header.join());
  const problems = [...headerFaults(layout, columns), ...unreadSecrets(header, layout, body)].map(
    (cause) => ({ where: rowAt(headerAt), cause }),
  );
  if (problems.length > 0) return readingOf([], problems, notes);

  const reading = readRows(rows, headerAt, layout, kit);
  return { ...reading, notes: [...notes, ...reading.notes] };
}

function readRows(rows: string[][], headerAt: number, layout: Layout, kit: Kit): Reading {
  const readRow = rowReader(kit, layout);
  const header = rows[headerAt]?.join();
  const items: Prepared[] = [];
  const encounters = new Map<string, SavedEncounter>();
  const spell = speller();
  const problems: Problem[] = [];
  const notes: string[] = [];
  const totals = new Totals(layout);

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

  for (const [index, row] of rows.entries()) {
    if (problems.length >= MOST_PROBLEMS) break;
    if (items.length > LIMITS.shelfItems) {
      return unreadable(`This file holds more than ${LIMITS.shelfItems} foes and encounters.`);
    }
    if (index <= headerAt || isRemark(row, layout) || row.join() === header) continue;

    const read = readRow(row);
    const signs = totals.signsIn(row);
    // That it cannot be read as a foe is one more sign.
    if (signs >= (Array.isArray(read) ? 1 : 2)) {
      notes.push(`${rowAt(index)} is left out, as a row of totals.`);
      totals.beginPart();
      continue;
    }
    if (signs > 0 && !Array.isArray(read)) {
      notes.push(`${rowAt(index)} is read as a foe. If it is a sum, take it out.`);
    }

    totals.count(row);
    const causes = Array.isArray(read) ? read : keep(portable(read));
    problems.push(...causes.map((cause) => ({ where: rowAt(index), cause })));
  }
  return readingOf(items, problems, notes);
}

/** The columns that are read hold nothing, or only a comment at the start of the row. */
function isRemark(row: string[], layout: Layout): boolean {
  return row.every(
    (cell, at) =>
      cell === '' || !layout[at] || RULE.test(cell) || (at === 0 && cell.startsWith('#')),
  );
}
