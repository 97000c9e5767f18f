import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  copySessions,
  databaseFile,
  openStore,
  type CopyReport,
  type Storage,
  type Store,
} from '../store/index.ts';
import { causeOf, Fault } from './fault.ts';
import { nameOf, requireExisting, withStore } from './storage.ts';
import { counted } from './words.ts';

async function inScratchFolder<T>(
  parent: string,
  use: (dataDir: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(parent, '.roundkeeper-')).catch((error) => {
    throw new Fault(`Cannot write in ${parent}: ${causeOf(error)}.`);
  });
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function complainOfDamage({ damaged }: CopyReport): void {
  if (damaged.length > 0) throw new Fault(`Left out: ${damaged.join('; ')}.`);
}

/** Whichever store is in use, a backup is one SQLite file. It appears only once it is whole. */
export async function backup(storage: Storage, file: string): Promise<void> {
  requireExisting(storage);
  if (existsSync(file)) throw new Fault(`${file} exists already. Choose another name.`);

  const report = await inScratchFolder(dirname(file), async (dataDir) => {
    const report = await withStore(storage, (source) =>
      withStore({ dataDir }, (target) => copySessions(source, target)),
    );
    await rename(databaseFile(dataDir), file).catch((error) => {
      throw new Fault(`Cannot write a file named "${file}": ${causeOf(error)}.`);
    });
    return report;
  });

  console.log(`Backed up ${counted(report.copied, 'session')} to ${file}.`);
  complainOfDamage(report);
}

/** Opening a database may upgrade it, so it is a copy that is opened. */
async function openBackup(file: string, dataDir: string): Promise<Store> {
  try {
    await copyFile(file, databaseFile(dataDir));
    await chmod(databaseFile(dataDir), 0o600);
    return await openStore({ dataDir });
  } catch (error) {
    throw new Fault(`Cannot restore ${file}: ${causeOf(error)}.`);
  }
}

/** Adds the backup's sessions to the store, and never overwrites one that is there. */
export async function restore(storage: Storage, file: string): Promise<void> {
  const report = await inScratchFolder(tmpdir(), async (dataDir) => {
    const source = await openBackup(file, dataDir);
    try {
      const sessions = await source.sessions();
      if (sessions.length === 0) throw new Fault(`${file} holds no Roundkeeper sessions.`);
      return await withStore(storage, (target) => copySessions(source, target));
    } finally {
      await source.close();
    }
  });

  console.log(`Restored ${counted(report.copied, 'session')} to ${nameOf(storage)}.`);
  if (report.present > 0) {
    console.log(`Kept ${counted(report.present, 'session')} that it had already, unchanged.`);
    console.log('To put an earlier one in its place, first: roundkeeper sessions delete <ID>');
  }
  complainOfDamage(report);
}
