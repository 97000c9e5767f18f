import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'roundkeeper.db');
}

/** The database holds the secrets behind the dice and the keys, so it is its owner's alone. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    // Never open one that exists: closing it would drop this process's locks on it.
    await writeFile(databaseFile(dataDir), '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
  }
}

/**
 * Returns the way to unlock the folder, or nothing if another server has it. The lock is SQLite's
 * own, on an empty file, so the system lets go of it however the process ends.
 */
export async function lockDataDir(dataDir: string): Promise<(() => void) | undefined> {
  const { default: Database } = await import('libsql');
  await prepareDataDir(dataDir);

  const lock = new Database(join(dataDir, 'server.lock'));
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
