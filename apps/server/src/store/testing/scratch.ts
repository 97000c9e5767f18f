import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import type { Storage } from '../open.ts';

export interface ScratchStorage extends Storage {
  remove(): Promise<void>;
}

export async function administer(clusterUrl: string, statement: string): Promise<void> {
  const admin = postgres(clusterUrl, { max: 1 });
  try {
    await admin.unsafe(statement);
  } finally {
    await admin.end();
  }
}

/** An empty place for a store: a new database if the suite has a Postgres cluster, or a folder. */
export async function scratchStorage(
  clusterUrl = process.env.TEST_POSTGRES_URL,
): Promise<ScratchStorage> {
  const dataDir = await mkdtemp(join(tmpdir(), 'roundkeeper-'));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (!clusterUrl) return { dataDir, remove: removeFolder };

  const name = `scratch_${randomBytes(8).toString('hex')}`;
  await administer(clusterUrl, `create database ${name}`);
  return {
    dataDir,
    databaseUrl: new URL(name, clusterUrl).href,
    async remove() {
      await removeFolder();
      await administer(clusterUrl, `drop database ${name} with (force)`);
    },
  };
}
