import { randomBytes } from 'node:crypto';
import { appendFile, mkdir, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { primaryCode, SQLITE } from './codes.ts';

/** Enough to bring the file up to date with its write-ahead log, and for one step of a deletion. */
const RESERVE_BYTES = 16_000_000;
const RESERVE_STEP_BYTES = 250_000;
const REFILL_EVERY_MS = 15 * 60 * 1000;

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
 * Sets room aside for deleting sessions once the disk is full. It takes at most half of what is
 * free, which leaves the rest for play. The bytes are random because some disks compress.
 */
export async function keepReserve(dataDir: string): Promise<void> {
  const file = join(dataDir, 'reserve');
  try {
    await appendFile(file, '', { mode: 0o600 });
    const [{ size }, { bavail, bsize }] = await Promise.all([stat(file), statfs(dataDir)]);
    const wanted = Math.min(RESERVE_BYTES, (size + bavail * bsize) / 2);
    for (let kept = size; kept + RESERVE_STEP_BYTES <= wanted; kept += RESERVE_STEP_BYTES) {
      await appendFile(file, randomBytes(RESERVE_STEP_BYTES));
    }
  } catch {
    // The server works without it, and a refill will try again.
  }
}

/** Says whether there was one. */
export function releaseReserve(dataDir: string): Promise<boolean> {
  return rm(join(dataDir, 'reserve')).then(
    () => true,
    () => false,
  );
}

/**
 * Returns the way to unlock the folder, or nothing if another server has it. The lock is SQLite's
 * own, on an empty file, so the system lets go of it however the process ends. A folder that
 * is served also gets its reserve.
 */
export async function lockDataDir(dataDir: string): Promise<(() => void) | undefined> {
  const { DatabaseSync } = await import('@photostructure/sqlite');
  await prepareDataDir(dataDir);

  const lock = new DatabaseSync(join(dataDir, 'server.lock'));
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (primaryCode(error) === SQLITE.busy) return undefined;
    throw error;
  }

  await keepReserve(dataDir);
  const refills = setInterval(keepReserve, REFILL_EVERY_MS, dataDir).unref();
  return () => {
    clearInterval(refills);
    lock.close();
  };
}
