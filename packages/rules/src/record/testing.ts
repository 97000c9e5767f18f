import { FORMAT, scrub, type Row } from '../session/index.ts';
import type { TestTable } from '../testing/index.ts';
import { EXPORT_FORMAT, type ExportHeader } from './export-file.ts';

/** A test table's full export, as a copy that a test may tamper with. */
export function exportOf({ head, rows }: Pick<TestTable, 'head' | 'rows'>): ExportHeader & {
  log: Row[];
} {
  return {
    format: EXPORT_FORMAT,
    version: FORMAT,
    scope: 'full',
    game: 'race',
    name: 'Race',
    rev: rows.length,
    log: JSON.parse(JSON.stringify(rows.map((row) => scrub(head.session, row)))),
  };
}

export function bytesOf(file: object | string): Uint8Array[] {
  return [new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file))];
}
