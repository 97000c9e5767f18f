import type { Column } from '../../encounter/kit.ts';
import { listed } from '../../encounter/wording.ts';
import { quoted } from './reading.ts';
import { readFlag } from './spelling.ts';

/** The column under each cell of the header, where it is one that we know. */
export type Layout = (Column | undefined)[];

const SECRETS = ['hidden', 'veiled'];
const SAYS_SECRET = /^(hidden|veiled|secret|invisible)$/i;

export function headerFaults(layout: Layout, columns: Column[]): string[] {
  return columns.flatMap((column) => {
    const times = layout.filter((other) => other === column).length;
    if (times > 1) return [`The header has ${times} columns for ${column.header}. Keep one.`];
    return times === 0 && column.required ? [`The header has no ${column.header} column.`] : [];
  });
}

/**
 * A column that is not read may be Hidden or Veiled under another name, and to pass over it would
 * show its foes to everybody. Its name can be anything, so it is known by what it holds.
 */
export function unreadSecrets(header: string[], layout: Layout, rows: string[][]): string[] {
  const placeOf = (key: string) => layout.findIndex((column) => column?.key === key);
  if (SECRETS.every((key) => placeOf(key) >= 0)) return [];
  const groups = rows.filter((row) => row[placeOf('encounter')]);

  return header.flatMap((name, at) => {
    if (layout[at] || name.startsWith('#')) return [];
    const cells = groups.map((row) => row[at] ?? '').filter((cell) => cell !== '');
    const areFlags = cells.every((cell) => readFlag(cell) !== undefined);
    const telling = areFlags ? cells[0] : cells.find((cell) => SAYS_SECRET.test(cell));
    if (telling === undefined) return [];

    const column = name === '' ? `Column ${at + 1} has no name` : `${quoted(name)} is not known`;
    return [
      `${column}, but says ${quoted(telling)} of a foe. If it keeps foes secret, call it Hidden or Veiled. If not, start its name with #.`,
    ];
  });
}

export function headerNotes(header: string[], layout: Layout, columns: Column[]): string[] {
  const unknown = header.filter((name, at) => name !== '' && !layout[at]).map(quoted);
  const notes = unknown.length > 0 ? [`Columns that are not read: ${unknown.join(', ')}.`] : [];

  const has = (key: string) => layout.some((column) => column?.key === key);
  const absent = columns.filter(
    ({ key, otherwise, partOf }) => otherwise && !has(key) && (!partOf || has(partOf)),
  );
  for (const otherwise of new Set(absent.map((column) => column.otherwise))) {
    const headers = absent
      .filter((each) => each.otherwise === otherwise)
      .map((each) => each.header);
    notes.push(`There is no column for ${listed(headers)}, so ${otherwise}.`);
  }
  return notes;
}
