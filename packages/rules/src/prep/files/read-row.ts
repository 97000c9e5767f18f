import * as z from 'zod';
import { preparedSchema, type Prepared } from '../../encounter/commands.ts';
import type { Cells, Kit } from '../../encounter/kit.ts';
import type { BaseSheet } from '../../encounter/state.ts';
import { asWritten, columnsOf, DETAILS, ENCOUNTER_COLUMNS } from './cells.ts';
import { IN_PLAIN_WORDS, quoted } from './reading.ts';

type Causes = string[];

const fields = z.record(z.string(), z.unknown());

/** Makes a row into a foe, or into an encounter of one group, or says what is wrong with it. */
export function rowReader(kit: Kit): (cells: Cells) => Prepared | Causes {
  const prepared = preparedSchema(kit.sheet);

  return (cells) => {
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
    const parsed = prepared.safeParse(item, IN_PLAIN_WORDS);
    return parsed.success ? parsed.data : causesOf(parsed.error, kit, { name: 'Encounter' });
  };
}

function sheetIn(cells: Cells, kit: Kit): BaseSheet | Causes {
  const plain = kit.sheet.safeParse(kit.fromCells(cells), IN_PLAIN_WORDS);
  if (!plain.success) return causesOf(plain.error, kit);
  if (cells.details === undefined) return plain.data;

  const details = readDetails(String(cells.details));
  if (!details) return [`${DETAILS.header} is not a JSON object. Mend that cell, or empty it.`];
  const whole = kit.sheet.safeParse({ ...plain.data, ...details }, IN_PLAIN_WORDS);
  if (!whole.success) return causesOf(whole.error, kit).map((cause) => `In the details, ${cause}`);

  // An edited cell is never overruled in silence.
  const [said, made] = [asWritten(kit.toCells(plain.data)), asWritten(kit.toCells(whole.data))];
  const clashes = kit.columns
    .filter(({ key }) => cells[key] !== undefined && said[key] !== made[key])
    .map(
      ({ key, header }) =>
        `${header} is ${quoted(cells[key])}, but ${DETAILS.header} makes it ${quoted(made[key] ?? '')}. Change both, or empty the details.`,
    );
  return clashes.length > 0 ? clashes : whole.data;
}

function readDetails(cell: string) {
  try {
    return fields.parse(JSON.parse(cell));
  } catch {
    return undefined;
  }
}

/** Calls each field by its column's header, where it has a column. */
function causesOf({ issues }: z.ZodError, kit: Kit, headers: Record<string, string> = {}): Causes {
  const columns = columnsOf(kit);
  return issues.map(({ path, message }) => {
    const field = String(path.at(-1) ?? 'The row');
    const header = headers[field] ?? columns.find(({ key }) => key === field)?.header;
    return `${header ?? field} ${message}.`;
  });
}
