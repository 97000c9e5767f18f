import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { copySessions, databaseFile, type CopyReport, type Storage } from '../store/index.ts';
import { causeOf, Fault } from './fault.ts';
import { nameOf, requireExisting, withStore } from './storage.ts';
import { counted } from './words.ts';

const SQLITE_HEADER = Buffer.from('SQLite format 3\0');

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

function copy(from: Storage, to: Storage): Promise<CopyReport> {
  return withStore(from, (source) => withStore(to, (target) => copySessions(source, target)));
}

function complainOfDamage({ damaged }: CopyReport): void {
  if (damaged.length > 0) throw new Fault(`Left out: ${damaged.join('; ')}.`);
}

/** Whichever store is in use, a backup is one SQLite file. It appears only once it is whole. */
export async function backup(storage: Storage, file: string): Promise<void> {
  requireExisting(storage);
  if (existsSync(file)) throw new Fault(`${file} exists already. Choose another name.`);

  const report = await inScratchFolder(dirname(file), async (dataDir) => {
    const report = await copy(storage, { dataDir });
    await rename(databaseFile(dataDir), file);
    return report;
  });

  console.log(`Backed up ${counted(report.copied, 'session')} to ${file}.`);
  complainOfDamage(report);
}

/** SQLite would take an empty file for an empty database. */
async function requireBackup(file: string): Promise<void> {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read(Buffer.alloc(SQLITE_HEADER.length));
    if (!buffer.equals(SQLITE_HEADER)) throw new Error('it is not a Roundkeeper backup');
  } finally {
    await handle.close();
  }
}

/** Adds the backup's sessions to the store, and never overwrites one that is there. */
export async function restore(storage: Storage, file: string): Promise<void> {
  await requireBackup(file).catch((error) => {
    throw new Fault(`Cannot restore ${file}: ${causeOf(error)}.`);
  });

  // Opening a database may upgrade it, and the backup itself must stay as it is.
  const report = await inScratchFolder(tmpdir(), async (dataDir) => {
    await copyFile(file, databaseFile(dataDir));
    await chmod(databaseFile(dataDir), 0o600);
    return copy({ dataDir }, storage);
  });

  console.log(`Restored ${counted(report.copied, 'session')} to ${nameOf(storage)}.`);
  if (report.present > 0) {
    console.log(`Kept ${counted(report.present, 'session')} that it had already, unchanged.`);
  }
  complainOfDamage(report);
}
