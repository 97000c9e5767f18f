import type { Game } from '../game/game.ts';
import { FORMAT, type Row, type Session } from '../session/index.ts';
import { pointOfRow } from '../table/index.ts';
import type { TestTable } from '../testing/index.ts';
import { EXPORT_FORMAT, type ExportHeader } from './export-file.ts';
import { ImportedLog } from './imported-log.ts';

/** A test table's full export, with its content left in its rows, as a copy to tamper with. */
export function exportOf({ rows }: Pick<TestTable, 'rows'>): ExportHeader & {
  log: Row[];
} {
  return {
    format: EXPORT_FORMAT,
    version: FORMAT,
    scope: 'full',
    game: 'race',
    name: 'Race',
    rev: rows.length,
    log: JSON.parse(JSON.stringify(rows)),
  };
}

export function bytesOf(file: object | string): Uint8Array[] {
  return [new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file))];
}

/** Checks a log as an import does, and gives the session that it leads to. */
export function imported(game: Game, log: unknown[]): Session {
  const check = new ImportedLog(game);
  const sessions = [check.session];

  for (const value of log) {
    const row = { ...check.parse(value), fingerprint: '' };
    check.checkEvents(row);
    sessions.push(check.accept(row, sessions[pointOfRow(row) ?? -1]));
  }
  check.checkState();
  return check.session;
}
