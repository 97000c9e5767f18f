import { existsSync } from 'node:fs';
import { databaseFile, lockDataDir, openStore, type Storage, type Store } from '../store/index.ts';
import { causeOf, Fault } from './fault.ts';

/** Names the place without its password. */
export function nameOf({ dataDir, databaseUrl }: Storage): string {
  if (!databaseUrl) return dataDir;
  return `Postgres at ${databaseUrl.replace(/^\w+:\/\/(.*@)?/, '').replace(/\?.*/, '')}`;
}

export function cannotOpen(storage: Storage): (error: unknown) => never {
  return (error) => {
    throw new Fault(`Cannot keep sessions in ${nameOf(storage)}: ${causeOf(error)}.`);
  };
}

function open(storage: Storage): Promise<Store> {
  return openStore(storage).catch(cannotOpen(storage));
}

/** Returns the way to give the folder up. Any number of servers may share Postgres. */
export async function claim(storage: Storage): Promise<() => void> {
  if (storage.databaseUrl) return () => {};

  const release = await lockDataDir(storage.dataDir).catch(cannotOpen(storage));
  if (release) return release;
  throw new Fault(
    `Another Roundkeeper is serving ${storage.dataDir}. Stop it, or choose another --data-dir.`,
  );
}

export async function withStore<T>(
  storage: Storage,
  use: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await open(storage);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** A mistyped folder must not pass for a server with no sessions. */
export function requireExisting({ dataDir, databaseUrl }: Storage): void {
  if (databaseUrl || existsSync(databaseFile(dataDir))) return;
  throw new Fault(`There is no Roundkeeper data in ${dataDir}. Name the folder with --data-dir.`);
}
