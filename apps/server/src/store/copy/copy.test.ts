import { sql } from 'kysely';
import { readFile, writeFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { PAGE_BYTES } from '../contract.ts';
import { openEngine, openEngineReadOnly, openStore } from '../open.ts';
import { databaseFile } from '../sqlite/folder.ts';
import { scratchStorage } from '../testing.ts';
import { sampleRow, sampleRows, sampleSession } from '../testing/samples.ts';
import { storageForTest, storeForTest } from '../testing/samples.ts';
import { copySessions } from './copy.ts';

async function engineForTest(storage) {
  const engine = await openEngine(storage);
  onTestFinished(() => engine.db.destroy());
  return engine;
}

async function sqliteForTest() {
  const storage = await scratchStorage('');
  onTestFinished(storage.remove);
  return storage;
}

/** `beforeWrite` runs before each page is written, with that page's number. */
async function copy(from, to, beforeWrite = async () => {}) {
  const [source, target] = [await openEngineReadOnly(from), await openEngine(to)];
  let page = 0;
  const db = new Proxy(target.db, {
    get: (db, name) =>
      name === 'transaction'
        ? () => ({
            execute: (work) => beforeWrite(++page).then(() => db.transaction().execute(work)),
          })
        : typeof db[name] === 'function'
          ? db[name].bind(db)
          : db[name],
  });
  try {
    return await copySessions(source, { ...target, db });
  } finally {
    await Promise.all([source.db.destroy(), target.db.destroy()]);
  }
}

async function everything(storage) {
  const { db, clearTail } = await engineForTest(storage);
  for (const id of ['a', 'b']) await clearTail(id, { keep: true });
  const all = (table, key) => db.selectFrom(table).selectAll().orderBy(key).execute();
  const entries = [
    ...(await all('log', 'seq')),
    ...(await all('content', 'id')),
    ...(await all('snapshots', 'seq')),
    ...(await all('pictures', 'id')),
  ];
  const plain = (value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value;
  return entries.map((entry) => Object.values(entry).map(plain));
}

const entry = (id, words, seq = 1) => ({ id, seq, value: JSON.stringify(words) });
const wordy = (seq, length) =>
  sampleRow(seq, { events: [{ type: 'said', text: `row ${seq} `.padEnd(length, 'x') }] });

it('copies all of a session as it is stored, to a file and back, under a new restore id', async () => {
  const [from, file, to] = [await storageForTest(), await sqliteForTest(), await storageForTest()];
  const store = await storeForTest(from, 'a');
  await store.append([{ session: 'a', rows: sampleRows(2, 2_500), content: [entry('p1', '🎲')] }]);
  await store.replaceRows('a', 7, [wordy(3, 10)], []);
  await store.append([{ session: 'a', rows: sampleRows(2_501, 2_510) }]);
  await store.saveSnapshot('a', { seq: 2_000, state: 'at 2000' });
  await store.savePicture('a', { id: 'map', type: 'image/png', bytes: Buffer.from([0, 255]) });

  expect(await copy(from, file)).toEqual({ copied: 1, present: 0, damaged: [] });
  await copy(file, to);

  expect(await everything(to)).toEqual(await everything(from));
  const records = [];
  for (const place of [from, file, to])
    records.push(await (await storeForTest(place)).session('a'));
  expect(records[2]).toEqual({ ...records[0], restore: records[2].restore });
  expect(new Set(records.map(({ restore }) => restore)).size).toBe(3);
  expect(await copy(file, to)).toMatchObject({ copied: 0, present: 1 });
});

it('writes large rows a page at a time, and shows nothing until all are there', async () => {
  const [from, to] = [await storageForTest(), await storageForTest()];
  const rows = [2, 3, 4, 5].map((seq) => wordy(seq, 0.6 * PAGE_BYTES));
  await (await storeForTest(from, 'a')).append([{ session: 'a', rows }]);
  const target = await storeForTest(to);

  const seen = [];
  await copy(from, to, async () => void seen.push(await target.session('a')));
  expect(seen).toEqual(Array(4).fill(undefined));
});

it('copies one moment, whatever is appended, rewritten or replaced meanwhile', async () => {
  const [from, to] = [await storageForTest(), await storageForTest()];
  const store = await storeForTest(from, 'a', 'b');
  const rows = [2, 3].map((seq) => wordy(seq, PAGE_BYTES));
  await store.append([{ session: 'a', rows, content: [entry('d1', 'old'), entry('d2', 'kept')] }]);
  const { db } = await engineForTest(from);
  const moment = (await everything(from)).filter(([session]) => session === 'a');

  const report = await copy(from, to, async (page) => {
    if (page > 1) return;
    await store.append([{ session: 'a', rows: [sampleRow(4)], content: [entry('d1', 'new', 4)] }]);
    await store.replaceRows('a', 1, [sampleRow(3)], [entry('d3', 'later')]);
    await db.deleteFrom('content').where('id', '=', 'd2').execute();
    await db.updateTable('sessions').set({ status: 'deleted' }).where('id', '=', 'b').execute();
  });

  expect(report).toEqual({ copied: 1, present: 0, damaged: [] });
  expect((await everything(to)).sort()).toEqual(moment.sort());
});

it('keeps nothing of a copy whose rows another process is deleting', async () => {
  const [from, to] = [await storageForTest(), await storageForTest()];
  await (await storeForTest(from, 'a')).saveSnapshot('a', { seq: 1, state: '' });
  const { db } = await engineForTest(to);

  const disturbed = copy(from, to, async () => void (await db.deleteFrom('log').execute()));
  await expect(disturbed).rejects.toThrow('another process');
  expect(await db.selectFrom('sessions').selectAll().execute()).toEqual([]);
});

it('gives way to a second copy of the same session, and leaves that one whole', async () => {
  const [from, to] = [await storageForTest(), await storageForTest()];
  await (await storeForTest(from, 'a')).saveSnapshot('a', { seq: 1, state: '' });

  const first = copy(from, to, async (page) => void (page === 2 && (await copy(from, to))));
  await expect(first).rejects.toThrow('another process');
  expect(await everything(to)).toEqual(await everything(from));
});

it('carries damaged rows along, and names them', async () => {
  const [from, file, to] = [await sqliteForTest(), await sqliteForTest(), await storageForTest()];
  const store = await storeForTest(from, 'sound');
  await store.createSession(sampleSession('a'), sampleRows(1, 6));
  const { db } = await engineForTest(from);
  await sql`update log set body = cast(x'7b00ff' as text) where seq = 2`.execute(db);
  await sql`delete from log where seq = 3`.execute(db);
  await sql`update log set at = 'noon' where seq = 4`.execute(db);
  await sql`update log set at = 9e18 where seq = 5`.execute(db);

  expect((await copy(from, file)).damaged).toEqual([
    'session a: row 2 is garbled, row 3 is missing, row 4 is garbled, row 5 is garbled',
  ]);
  const kept = sql`select hex(body) as bytes from log where seq = 2`;
  expect((await kept.execute((await engineForTest(file)).db)).rows).toEqual([{ bytes: '7B00FF' }]);

  expect(await copy(from, to)).toMatchObject({ copied: 2 });
  expect(await (await storeForTest(to)).rowsAfter('a', 5, 9)).toEqual([sampleRow(6)]);
});

it('reads on past a damaged page of the file', async () => {
  const [from, to] = [await sqliteForTest(), await storageForTest()];
  const store = await openStore(from);
  const rows = [1, 2, 3, 4, 5].map((seq) => wordy(seq, 1_500));
  await store.createSession(sampleSession('a'), rows);
  await store.close();

  const bytes = await readFile(databaseFile(from.dataDir));
  const page = bytes.indexOf('row 3 ') & ~2_047;
  await writeFile(databaseFile(from.dataDir), bytes.fill(0, page, page + 2_048));

  expect((await copy(from, to)).damaged).toEqual(['session a: row 3 cannot be read']);
  const copied = await (await storeForTest(to)).rowsAfter('a', 0, 9);
  expect(copied).toEqual(rows.filter(({ seq }) => seq !== 3));
});
