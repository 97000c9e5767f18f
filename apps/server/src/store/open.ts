import type { Store } from './contract.ts';
import type { Engine, ReadOnlyEngine } from './engine.ts';
import { withHealth } from './health.ts';
import { Notifier } from './notifier.ts';
import { databaseFile, prepareDataDir } from './sqlite/folder.ts';
import { append } from './tables/append.ts';
import { content } from './tables/content.ts';
import { imports } from './tables/imports.ts';
import { log } from './tables/log.ts';
import { notices } from './tables/notices.ts';
import { pictures } from './tables/pictures.ts';
import { secrets } from './tables/secrets.ts';
import { sessions } from './tables/sessions.ts';
import { snapshots } from './tables/snapshots.ts';

/** Where sessions are kept: in Postgres if there is a URL, and otherwise in the folder. */
export interface Storage {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** Loads only the driver that it needs. */
export async function openEngine({ dataDir, databaseUrl }: Storage): Promise<Engine> {
  if (databaseUrl) {
    const { openPostgres } = await import('./postgres/engine.ts');
    return openPostgres(databaseUrl);
  }

  const { openSqlite } = await import('./sqlite/engine.ts');
  await prepareDataDir(dataDir);
  return openSqlite(databaseFile(dataDir));
}

export async function openEngineReadOnly({
  dataDir,
  databaseUrl,
}: Storage): Promise<ReadOnlyEngine> {
  if (databaseUrl) {
    const { openPostgresReadOnly } = await import('./postgres/engine.ts');
    return openPostgresReadOnly(databaseUrl);
  }

  const { openSqliteReadOnly } = await import('./sqlite/engine.ts');
  return openSqliteReadOnly(databaseFile(dataDir));
}

/** Makes nothing beside the file. */
export async function openBackup(file: string): Promise<ReadOnlyEngine> {
  const { openSqliteReadOnly } = await import('./sqlite/engine.ts');
  return openSqliteReadOnly(file, { unchanging: true });
}

export async function openStore(storage: Storage): Promise<Store> {
  const engine = await openEngine(storage);
  const notifier = new Notifier(engine.channel);
  await notifier.open();

  return {
    shared: engine.channel !== undefined,
    ...imports(engine),
    ...sessions(engine, notifier),
    ...log(engine),
    ...content(engine),
    ...snapshots(engine),
    ...pictures(engine),
    ...notices(engine, notifier),
    ...secrets(engine),
    ...withHealth(engine.db, (appends) => append(engine, notifier, appends)),
    listen: (listener) => notifier.listen(listener),
    announce: (session, message) => notifier.announce(session, message),
    size: engine.size,
    async close() {
      notifier.close();
      await engine.close();
    },
  };
}
