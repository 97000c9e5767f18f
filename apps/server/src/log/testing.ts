import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestServer } from '../testing/index.ts';

/** Each row, snapshot and entry of content that the store has for a session, as text. */
export async function storedText({ store }: TestServer, id: string): Promise<string> {
  const parts: unknown[] = [];
  for (let rows = await store.rowsAfter(id, 0, 500); rows.length > 0;) {
    parts.push(rows);
    rows = await store.rowsAfter(id, rows.at(-1)?.seq ?? 0, 500);
  }
  parts.push([...(await store.content(id, await store.contentIds(id, '', Infinity)))]);
  for (let snapshot = await store.snapshot(id); snapshot;) {
    parts.push(snapshot);
    snapshot = await store.snapshot(id, snapshot.seq - 1);
  }
  return JSON.stringify(parts);
}

/** The bytes of the embedded database and its write-ahead log. Postgres leaves the folder empty. */
export async function bytesOnDisk({ storage }: TestServer): Promise<string> {
  const names = (await readdir(storage.dataDir)).filter((name) => !name.endsWith('-shm'));
  const files = await Promise.all(names.map((name) => readFile(join(storage.dataDir, name))));
  return Buffer.concat(files).toString('latin1');
}
