import { existsSync } from 'node:fs';
import { access, constants, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  copyAndClose,
  openBackup,
  openEngine,
  sessionIds,
  writeBackup,
  type CopyReport,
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

function complainOfDamage({ damaged }: CopyReport): void {
  if (damaged.length > 0) throw new Fault(`Copied with damage. In ${damaged.join('. In ')}.`);
}

/** The file appears only once it is whole. */
export async function backup(storage: Storage, file: string): Promise<void> {
  requireExisting(storage);
  if (existsSync(file)) throw new Fault(`${file} exists already. Choose another name.`);

  const parent = dirname(file);
  const folder = await mkdtemp(join(parent, '.roundkeeper-')).catch(
    failingAs(`Cannot write in ${parent}`),
  );
  try {
    const report = await writeBackup(storage, folder).catch(
      failingAs(`Cannot back up ${nameOf(storage)} to ${file}`),
    );
    await rename(report.file, file).catch(failingAs(`Cannot write a file named "${file}"`));

    console.log(`Backed up ${counted(report.copied, 'session')} to ${file}.`);
    complainOfDamage(report);
  } finally {
    await rm(folder, { recursive: true, force: true });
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

  const openTarget = () => openEngine(storage).catch(cannotOpen(storage));
  const report = await copyAndClose(source, openTarget, true).catch(failed);
  console.log(`Restored ${counted(report.copied, 'session')} to ${nameOf(storage)}.`);
  if (report.copied > 0) console.log(AFTER_A_RESTORE);
  if (report.present > 0) {
    console.log(`Kept ${counted(report.present, 'session')} that it had already, unchanged.`);
    console.log('To put an earlier one in its place, first: roundkeeper sessions delete <ID>');
  }
  complainOfDamage(report);
}
