import { existsSync } from 'node:fs';
import { access, constants, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  copySessions,
  databaseFile,
  openBackup,
  openEngine,
  openEngineReadOnly,
  sessionIds,
  type CopyReport,
  type ReadOnlyEngine,
  type Storage,
} from '../store/index.ts';
import { causeOf, Fault } from './fault.ts';
import { cannotOpen, nameOf, requireExisting } from './storage.ts';
import { counted } from './output.ts';

const AFTER_A_RESTORE = `The dice are new, but every link is as it was when the backup was made:
seats removed and invites replaced since then work again, and newer links do not.
To end them all, and print new links for the hosts: roundkeeper sessions renew --all
Or for one session: roundkeeper sessions renew <ID>. Its host is offered the same in the page.`;

function failingAs(what: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Fault ? error : new Fault(`${what}: ${causeOf(error)}.`);
  };
}

/** Both databases are closed by the time that it settles. */
async function copy(source: ReadOnlyEngine, to: Storage, sharing: boolean): Promise<CopyReport> {
  try {
    const target = await openEngine(to).catch(cannotOpen(to));
    return await copySessions(source, target, { sharing }).finally(() => target.db.destroy());
  } finally {
    await source.db.destroy();
  }
}

function complainOfDamage({ damaged }: CopyReport): void {
  if (damaged.length > 0) throw new Fault(`Copied with damage. In ${damaged.join('. In ')}.`);
}

/** Whichever store is in use, a backup is one SQLite file. It appears only once it is whole. */
export async function backup(storage: Storage, file: string): Promise<void> {
  requireExisting(storage);
  if (existsSync(file)) throw new Fault(`${file} exists already. Choose another name.`);

  const parent = dirname(file);
  const dataDir = await mkdtemp(join(parent, '.roundkeeper-')).catch(
    failingAs(`Cannot write in ${parent}`),
  );
  try {
    const failed = failingAs(`Cannot back up ${nameOf(storage)} to ${file}`);
    const source = await openEngineReadOnly(storage).catch(failed);
    const report = await copy(source, { dataDir }, false).catch(failed);

    // Closing says nothing if it lacks the room to move the last pages into the file.
    const written = databaseFile(dataDir);
    if (existsSync(`${written}-wal`)) failed('the file could not be finished. Is its disk full?');
    await rename(written, file).catch(failingAs(`Cannot write a file named "${file}"`));

    console.log(`Backed up ${counted(report.copied, 'session')} to ${file}.`);
    complainOfDamage(report);
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

/** Adds the backup's sessions to the store, and never overwrites one that is there. */
export async function restore(storage: Storage, file: string): Promise<void> {
  const failed = failingAs(`Cannot restore ${file}`);
  await access(file, constants.R_OK).catch(failed);
  const source = await openBackup(file).catch(failed);
  if ((await sessionIds(source).catch(failed)).length === 0) {
    await source.db.destroy();
    throw new Fault(`${file} holds no Roundkeeper sessions.`);
  }

  const report = await copy(source, storage, true).catch(failed);
  console.log(`Restored ${counted(report.copied, 'session')} to ${nameOf(storage)}.`);
  if (report.copied > 0) console.log(AFTER_A_RESTORE);
  if (report.present > 0) {
    console.log(`Kept ${counted(report.present, 'session')} that it had already, unchanged.`);
    console.log('To put an earlier one in its place, first: roundkeeper sessions delete <ID>');
  }
  complainOfDamage(report);
}
