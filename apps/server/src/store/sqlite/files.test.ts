import fc from 'fast-check';
import { sql } from 'kysely';
import { existsSync, readdirSync, readFileSync, readlinkSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StoreUnavailable } from '../contract.ts';
import { holdTransaction } from '../testing/locks.ts';
import { sampleRow, sampleSession, storageForTest, storeForTest } from '../testing/samples.ts';
import { openSqliteReadOnly } from './engine.ts';
import { databaseFile, lockDataDir } from './folder.ts';

async function sqliteWith(...sessions) {
  const { dataDir } = await storageForTest();
  const store = await storeForTest({ dataDir }, ...sessions);
  const file = databaseFile(dataDir);
  const bytes = () => readFileSync(file, 'latin1') + readFileSync(`${file}-wal`, 'latin1');
  return { store, dataDir, file, bytes };
}

function hold(file, statements) {
  const release = holdTransaction(file, statements);
  onTestFinished(release);
  return release;
}

const entry = (id, seq, text) => ({ id, seq, value: JSON.stringify(text) });
const append = (store, seq, ...content) =>
  store.append([{ session: 'a', rows: [sampleRow(seq)], content }]);

describe('erasing', () => {
  it.each([
    [
      'content',
      (store) => append(store, 2, entry('p', 2, 'SECRET')),
      (store) => store.eraseContent('a', ['p']),
    ],
    [
      'a picture',
      (store) =>
        store.savePicture('a', { id: 'p', type: '', bytes: Buffer.alloc(50_000, 'SECRET') }),
      (store) => store.deletePicture('a', 'p'),
    ],
    [
      'a session',
      (store) =>
        store.createSession(
          sampleSession('b', { secret: 'SECRET' }),
          [sampleRow(1, { seat: 'SECRET' })],
          [entry('p', 1, 'SECRET')],
        ),
      (store) => store.deleteSession('b'),
    ],
    [
      'content that was replaced',
      (store) => append(store, 2, entry('notes', 2, 'SECRET')),
      (store) => append(store, 3, entry('notes', 3, '')).then(() => store.eraseContent('a', [])),
    ],
    [
      'a row that was replaced',
      (store) => store.append([{ session: 'a', rows: [sampleRow(2, { seat: 'SECRET' })] }]),
      (store) =>
        store.replaceRows('a', 1, [sampleRow(2)], []).then(() => store.eraseContent('a', [])),
    ],
  ])('leaves no byte of %s in the files', async (_, write, erase) => {
    const { store, bytes } = await sqliteWith('a');
    await write(store);
    await store.eraseContent('a', []);
    expect(bytes()).toContain('SECRET');

    await erase(store);
    expect(bytes()).not.toContain('SECRET');
  });

  it('leaves no copy of an entry that has moved between pages', async () => {
    const { store, bytes, file } = await sqliteWith('a');
    const count = 6_000;
    const [seed, numRuns] = [1, count];
    const lengths = fc.sample(fc.noBias(fc.integer({ min: 1, max: 60 })), { seed, numRuns });
    const ranks = fc.sample(fc.noBias(fc.nat()), { seed, numRuns });
    const content = lengths.map((length, id) => entry(String(id), 2, `<${id}>`.repeat(length)));
    await append(store, 2, ...content);

    const kept = content.map(({ id }) => id).sort((a, b) => ranks[a] - ranks[b]);
    for (let seq = 3; kept.length > 1_000; seq++) {
      const erasing = store.eraseContent('a', kept.splice(0, 300));
      await Promise.all([erasing, append(store, seq, entry(`new-${seq}`, seq, ''))]);
      const found = new Set(Array.from(bytes().matchAll(/<(\d+)><\1>/g), ([, id]) => id));
      for (const id of kept) found.delete(id);
      expect([...found]).toEqual([]);
    }

    const left = content.filter(({ id }) => kept.includes(id));
    expect(await store.content('a', kept)).toEqual(
      new Map(left.map(({ id, value }) => [id, value])),
    );
    const { db } = await openSqliteReadOnly(file);
    onTestFinished(() => db.destroy());
    const { rows } = await sql`pragma file.integrity_check`.execute(db);
    expect(rows).toEqual([{ integrity_check: 'ok' }]);
  });

  it('makes no checkpoint when there is nothing to erase', async () => {
    const { store, file } = await sqliteWith('a');
    await store.eraseContent('a', []);
    await append(store, 2, entry('p', 2, 'kept'));
    await store.eraseContent('a', ['absent']);

    expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
  });

  it('finishes by itself once another process has stopped reading the old pages', async () => {
    const { store, file, bytes } = await sqliteWith('a');
    await append(store, 2, entry('p', 2, 'SECRET'));
    const release = hold(file, 'begin; select count(*) from content');

    await store.eraseContent('a', ['p']);
    expect(await store.contentIds('a', '', Infinity)).toEqual([]);
    expect(await append(store, 3)).toEqual(['stored']);
    expect(bytes()).toContain('SECRET');

    release();
    await vi.waitFor(() => expect(bytes()).not.toContain('SECRET'), { timeout: 60_000 });
  });

  it('is finished by the first sweep, if an earlier process did not get to it', async () => {
    const { store, dataDir, bytes } = await sqliteWith('a');
    await append(store, 2, entry('notes', 2, 'SECRET'));
    await append(store, 3, entry('notes', 3, ''));
    expect(bytes()).toContain('SECRET');

    await (await storeForTest({ dataDir })).sweep(0);
    expect(bytes()).not.toContain('SECRET');
  });

  it('gives a deleted session’s room back to the disk', async () => {
    const { store, file } = await sqliteWith('a');
    await append(store, 2, entry('p', 2, 'x'.repeat(8_000_000)));
    await store.deleteSession('a');

    expect(statSync(file).size).toBeLessThan(1_500_000);
  });
});

it('reads while a commit waits for the lock, and commits once it is free', async () => {
  const { store, file } = await sqliteWith('a');
  const release = hold(file, 'begin immediate');

  // This thread holds the lock, so a commit that waited on this thread could only time out.
  const appending = append(store, 2);
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(await store.session('a')).toMatchObject({ head: 1 });
  release();

  expect(await appending).toEqual(['stored']);
  expect(await store.session('a')).toMatchObject({ head: 2 });
});

it('acknowledges nothing while its file is gone from the folder', async () => {
  const { store, file } = await sqliteWith('a');
  renameSync(file, `${file}.moved`);
  await expect(store.ping()).rejects.toThrow(StoreUnavailable);
  expect(await append(store, 2)).toEqual([expect.any(StoreUnavailable)]);

  renameSync(`${file}.moved`, file);
  await store.ping();
  expect(await append(store, 2)).toEqual(['stored']);
});

it('lets one server at a time have a folder', async () => {
  const { dataDir } = await storageForTest();
  const unlock = await lockDataDir(dataDir);
  expect(await lockDataDir(dataDir)).toBeUndefined();

  unlock();
  const again = await lockDataDir(dataDir);
  expect(again).toBeDefined();
  again();
});

it.runIf(process.platform === 'linux')('holds no file once it is closed', async () => {
  const { store, dataDir, file } = await sqliteWith('a');
  const held = () =>
    readdirSync('/proc/self/fd')
      .map((descriptor) => join('/proc/self/fd', descriptor))
      .filter((link) => existsSync(link) && readlinkSync(link).startsWith(dataDir));
  await store.rowsAfter('a', 0, 1);
  await store.eraseContent('a', []);
  expect(held()).not.toEqual([]);

  await store.close();
  expect(held()).toEqual([]);
  await expect(store.session('a')).rejects.toThrow();
  expect(await append(store, 2)).toEqual([expect.any(StoreUnavailable)]);

  const { db } = await openSqliteReadOnly(file, { unchanging: true });
  expect(await db.selectFrom('log').select('seq').execute()).toEqual([{ seq: 1 }]);
  await expect(sql`delete from log`.execute(db)).rejects.toThrow(StoreUnavailable);
  await db.destroy();
  expect(held()).toEqual([]);
  expect(readdirSync(dataDir)).toEqual(['roundkeeper.db']);
});
