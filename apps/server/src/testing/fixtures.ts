/* What each stored format's release wrote. The files stand for every host's data, and never change. */

import { copyFile, readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { databaseFile } from '../store/index.ts';
import { administer, scratchStorage } from '../store/testing.ts';
import { TestServer } from './server.ts';

export function fixture(format: number, name: string): URL {
  return new URL(`../../fixtures/format-${format}/${name}`, import.meta.url);
}

export async function jsonFixture(format: number, name: string): Promise<unknown> {
  return JSON.parse(await readFile(fixture(format, name), 'utf8'));
}

/** A server on a copy of a format's database: its Postgres dump if the suite has a cluster. */
export async function serveFixtures(format: number): Promise<TestServer> {
  const storage = await scratchStorage();
  if (storage.databaseUrl) {
    const dump = gunzipSync(await readFile(fixture(format, 'postgres.sql.gz')));
    await administer(storage.databaseUrl, dump.toString());
  } else {
    await copyFile(fixture(format, 'roundkeeper.db'), databaseFile(storage.dataDir));
  }
  return new TestServer({}, storage).start();
}
