import { arrivals } from './arrivals.ts';
import { Bell } from './bell.ts';
import { catalogue } from './catalogue.ts';
import { commit } from './commit.ts';
import type { Engine } from './engine.ts';
import { databaseFile, prepareDataDir } from './folder.ts';
import { withHealth } from './health.ts';
import { logReads } from './log.ts';
import { pictures } from './pictures.ts';
import { snapshots } from './snapshots.ts';
import type { Store } from './store.ts';

/** Where sessions are kept: in Postgres if there is a URL, and otherwise in the folder. */
export interface Storage {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** Loads only the driver that it needs. */
export async function openEngine({ dataDir, databaseUrl }: Storage): Promise<Engine> {
  if (databaseUrl) {
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(databaseUrl);
  }

  const { openSqlite } = await import('./sqlite.ts');
  await prepareDataDir(dataDir);
  return openSqlite(databaseFile(dataDir));
}

export async function openStore(storage: Storage): Promise<Store> {
  const engine = await openEngine(storage);
  const { db } = engine;
  const bell = new Bell(engine.channel);
  await bell.open();

  return {
    shared: engine.channel !== undefined,
    ...arrivals(engine),
    ...catalogue(engine, bell),
    ...logReads(db),
    ...snapshots(db),
    ...pictures(db),
    ...withHealth(db, (appends) => commit(engine, bell, appends)),
    listen: (listener) => bell.listen(listener),
    announce: (session, message) => bell.announce(session, message),
    size: engine.size,
    async close() {
      bell.close();
      await db.destroy();
    },
  };
}
