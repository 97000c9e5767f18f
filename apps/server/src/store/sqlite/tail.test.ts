import fc from 'fast-check';
import { sql } from 'kysely';
import { readFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { StoreUnavailable } from '../contract.ts';
import { copySessions } from '../copy/copy.ts';
import { openEngine, openEngineReadOnly } from '../open.ts';
import { scratchStorage } from '../testing.ts';
import { sampleRow, sampleRows, sampleSession, storeForTest } from '../testing/samples.ts';
import { databaseFile } from './folder.ts';

async function folder() {
  const storage = await scratchStorage('');
  onTestFinished(storage.remove);
  return storage;
}

/** The files as a kill would leave them. */
async function leftByAKill({ dataDir }) {
  const storage = await folder();
  await cp(dataDir, storage.dataDir, { recursive: true, filter: (file) => !file.endsWith('-shm') });
  return storage;
}

async function count(storage, table) {
  const { db } = await openEngineReadOnly(storage);
  const { rows } = await sql`select count(*) as lines from ${sql.table(table)}`.execute(db);
  await db.destroy();
  return rows[0].lines;
}

const padded = (seq, length, changes) =>
  sampleRow(seq, { events: [{ type: 'x'.repeat(length) }], ...changes });
const append = async (store, session, ...rows) => (await store.append([{ session, rows }]))[0];

it('stays short, though one session has stopped with a line in it', async () => {
  const storage = await folder();
  const store = await storeForTest(storage, 'idle', 'busy');
  await append(store, 'idle', sampleRow(2));
  for (let seq = 2; seq <= 500; seq++) await append(store, 'busy', padded(seq, 2_000));

  expect(await count(storage, 'tail')).toBeLessThan(120);
  expect(await store.rowsAfter('idle', 0, 9)).toEqual(sampleRows(1, 2));

  await store.close();
  expect([await count(storage, 'log'), await count(storage, 'tail')]).toEqual([502, 1]);
});

it('knows its rows and their keys after a kill', async () => {
  const storage = await folder();
  await append(await storeForTest(storage, 'a'), 'a', ...sampleRows(2, 4));
  const left = await leftByAKill(storage);
  expect(await count(left, 'log')).toBe(1);

  const store = await storeForTest(left);
  expect(await append(store, 'a', sampleRow(5, { key: 'key-3' }))).toBe('conflict');
  expect(await append(store, 'a', sampleRow(4, { key: 'new' }))).toBe('conflict');
  expect(await append(store, 'a', sampleRow(5))).toBe('stored');
  expect(await store.rowsAfter('a', 0, 9)).toEqual(sampleRows(1, 5));
});

it('fails, and does not try for ever, if the tail is deleted under it', async () => {
  const storage = await folder();
  const store = await storeForTest(storage, 'a');
  await append(store, 'a', sampleRow(2));
  const { db } = await openEngine(storage);
  await sql`delete from tail`.execute(db);
  await db.destroy();

  expect(await append(store, 'a', sampleRow(3))).toBeInstanceOf(StoreUnavailable);
});

it('tells apart keys of the same hash, and refuses one that comes twice at once', async () => {
  const store = await storeForTest(await folder(), 'a');
  const keyed = (seq, key) => sampleRow(seq, { key });

  expect(await append(store, 'a', keyed(2, 'Aa'))).toBe('stored');
  expect(await append(store, 'a', keyed(3, 'BB'))).toBe('stored');
  expect(await append(store, 'a', keyed(4, 'twice'), keyed(5, 'twice'))).toBe('conflict');
});

it('keeps no byte of a deleted session’s lines, moved or not', async () => {
  const storage = await folder();
  const store = await storeForTest(storage, 'a', 'b');
  for (let seq = 2; seq < 30; seq++) {
    await append(store, 'a', padded(seq, 2_000, { seat: 'SECRET' }));
    await append(store, 'b', sampleRow(seq));
  }
  await store.deleteSession('a');

  const file = databaseFile(storage.dataDir);
  expect(readFileSync(file, 'latin1') + readFileSync(`${file}-wal`, 'latin1')).not.toContain(
    'SECRET',
  );
  expect(await store.rowsAfter('b', 0, 99)).toEqual(sampleRows(1, 29));
});

it('is left out of a copy, which says so, if a page of it is damaged', async () => {
  const storage = await folder();
  const store = await storeForTest(storage, 'a');
  await append(store, 'a', padded(2, 1_500), padded(3, 1_500, { seat: 'HERE' }), padded(4, 1_500));
  await store.eraseContent('a', []);
  const left = await leftByAKill(storage);
  const bytes = readFileSync(databaseFile(left.dataDir));
  const page = bytes.indexOf('HERE') & ~2_047;
  writeFileSync(databaseFile(left.dataDir), bytes.fill(0, page, page + 2_048));

  const [source, target] = [await openEngineReadOnly(left), await openEngine(await folder())];
  onTestFinished(() => Promise.all([source.db.destroy(), target.close()]));
  expect(await copySessions(source, target)).toMatchObject({
    copied: 1,
    damaged: ['session a: the rest of its log cannot be read'],
  });
});

it('reads as one log to two processes, whatever each appends, rewrites or restores', async () => {
  const storage = await folder();
  const ids = ['a', 'b', 'c'];
  const stores = [await storeForTest(storage, ...ids), await storeForTest(storage)];
  const logs = new Map(ids.map((id) => [id, [sampleRow(1)]]));
  const step = fc.record({
    id: fc.constantFrom(...ids),
    writer: fc.nat(1),
    reader: fc.nat(1),
    kind: fc.nat(39),
    length: fc.nat(9_000),
  });

  const steps = fc.sample(fc.noBias(step), { seed: 1, numRuns: 500 });
  for (const [turn, { id, writer, reader, kind, length }] of steps.entries()) {
    const [store, log] = [stores[writer], logs.get(id)];
    const row = padded(log.length + 1, length);
    const earlier = log[length % log.length];

    if (kind === 0) {
      await store.deleteSession(id);
      log.splice(1);
      await store.createSession(sampleSession(id), log);
    } else if (kind < 3) {
      log[earlier.seq - 1] = { ...earlier, seat: `renamed in ${turn}` };
      await store.replaceRows(id, turn + 1, [log[earlier.seq - 1]], []);
    } else if (kind < 9) {
      expect(await append(store, id, row, sampleRow(row.seq + 1, { key: earlier.key }))).toBe(
        'conflict',
      );
    } else {
      expect(await append(store, id, row)).toBe('stored');
      log.push(row);
    }

    // Not after every step, so that a process also writes while it is behind.
    if (turn % 3 > 0) continue;
    expect(await stores[reader].rowsAfter(id, 0, 999)).toEqual(log);
    expect(await stores[reader].rowsBefore(id, Infinity, 2, 'public')).toEqual(
      log.slice(-2).reverse(),
    );
    expect(await stores[reader].session(id)).toMatchObject({
      head: log.length,
      played: log.at(-1).at,
    });
  }
});
