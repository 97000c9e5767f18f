import { existsSync } from 'node:fs';
import type { Engine, ReadOnlyEngine } from '../engine.ts';
import { openEngine, openEngineReadOnly, type Storage } from '../open.ts';
import { databaseFile } from '../sqlite/folder.ts';
import { copySessions, type CopyReport } from './copy.ts';

/** Both databases are closed by the time that it settles. */
export async function copyAndClose(
  source: ReadOnlyEngine,
  openTarget: () => Promise<Engine>,
  sharing: boolean,
): Promise<CopyReport> {
  try {
    const target = await openTarget();
    return await copySessions(source, target, { sharing }).finally(() => target.db.destroy());
  } finally {
    await source.db.destroy();
  }
}

/** Whichever store is in use, a backup is one SQLite file. It is written in an empty folder. */
export async function writeBackup(
  storage: Storage,
  folder: string,
): Promise<CopyReport & { file: string }> {
  const source = await openEngineReadOnly(storage);
  const report = await copyAndClose(source, () => openEngine({ dataDir: folder }), false);

  // Closing says nothing if it lacks the room to move the last pages into the file.
  const file = databaseFile(folder);
  if (existsSync(`${file}-wal`))
    throw new Error('the file could not be finished. Is its disk full?');
  return { ...report, file };
}
