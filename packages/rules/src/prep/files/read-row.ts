import { isFields } from '@roundkeeper/protocol';
import { preparedSchema, type Prepared } from '../../encounter/commands.ts';
import type { Cells, Kit } from '../../encounter/kit.ts';
import type { BaseSheet } from '../../encounter/state.ts';
import { asWritten, columnsOf, DETAILS, ENCOUNTER_COLUMNS, readCell } from './cells.ts';
import { check, sentence, type Fault } from './faults.ts';
import type { Layout } from './header.ts';
import { parseJson } from './json-text.ts';
import { normalise } from './normalise.ts';
import { quoted } from './reading.ts';

type Causes = string[];

/** Makes a row into a foe, or into an encounter of one group, or says what is wrong with it. */
export function rowReader(kit: Kit, layout: Layout): (row: string[]) => Prepared | Causes {
  const [, encounterSchema] = preparedSchema(kit.sheet).options;

  return (row) => {
    const cells = cellsIn(row, layout);
    if (Array.isArray(cells)) return cells;
    const sheet = sheetIn(cells, kit);
    if (Array.isArray(sheet)) return sheet;

    const given = ENCOUNTER_COLUMNS.filter(({ key }) => cells[key] !== undefined);
    const { encounter, ...group } = Object.fromEntries(given.map(({ key }) => [key, cells[key]]));
    if (encounter === undefined) {
      const stray = given.filter(({ key }) => cells[key] !== false && cells[key] !== 1);
      if (stray.length === 0) return { kind: 'foe', sheet };
      return stray.map(({ header }) => `${header} is for an encounter: name one under Encounter.`);
    }

    const item = { kind: 'encounter', name: encounter, foes: [{ sheet, ...group }] };
    const checked = check(encounterSchema, item);
    return checked.faults ? causesOf(checked.faults, kit, { name: 'Encounter' }) : checked.value;
  };
}

function cellsIn(row: string[], layout: Layout): Cells | Causes {
  if (row.slice(layout.length).some((cell) => cell !== '')) {
    return ['It has more cells than the header. Put quotation marks around text with a comma.'];
  }
  const [first, ...others] = row.filter((cell) => cell !== '');
  if (others.length === 0) {
    return [`It holds only ${quoted(first)}. Fill in the rest, or start a comment with #.`];
  }

  const cells: Cells = {};
  const causes: string[] = [];
  const empty: string[] = [];
  for (const [at, column] of layout.entries()) {
    if (!column) continue;
    const { value, cause } = readCell(column, row[at] ?? '');
    cells[column.key] = value;
    if (cause) causes.push(cause);
    else if (value === undefined && column.required) empty.push(column.header);
  }
  if (empty.length > 0) causes.push(`${empty.join(', ')} must be filled in.`);
  return causes.length > 0 ? causes : cells;
}

function sheetIn(cells: Cells, kit: Kit): BaseSheet | Causes {
  const causes = kit.faultsIn?.(cells) ?? [];
  if (causes.length > 0) return causes;

  const plain = check(kit.sheet, kit.fromCells(cells));
  if (plain.faults) return causesOf(plain.faults, kit);
  if (cells.details === undefined) return plain.value;

  const json = parseJson(String(cells.details));
  const details = 'value' in json && normalise(kit.sheet, json.value);
  if (!isFields(details)) {
    return [`${DETAILS.header} is not a JSON object. Mend that cell, or empty it.`];
  }
  const whole = check(kit.sheet, { ...plain.value, ...details });
  if (whole.faults) return whole.faults.map((fault) => `In the details, ${sentence(fault)}`);

  // An edited cell is never overruled in silence.
  const [said, made] = [asWritten(kit.toCells(plain.value)), asWritten(kit.toCells(whole.value))];
  const clashes = kit.columns
    .filter(({ key }) => cells[key] !== undefined && said[key] !== made[key])
    .map(
      ({ key, header }) =>
        `${header} is ${quoted(cells[key])}, but ${DETAILS.header} makes it ${quoted(made[key] ?? '')}. Change both, or empty the details.`,
    );
  return clashes.length > 0 ? clashes : whole.value;
}

/** Calls each field by its column's header, where it has a column. */
function causesOf(faults: Fault[], kit: Kit, headers: Record<string, string> = {}): Causes {
  const columns = columnsOf(kit);
  return faults.map((fault) => {
    const last = String(fault.path.at(-1));
    const column = columns.find(({ key, field = key }) => field === last);
    return sentence(fault, headers[last] ?? column?.header);
  });
}
