import { sql } from 'kysely';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { openEngine } from '../open.ts';
import { sampleRow, sampleRows, storageForTest, storeForTest } from '../testing/samples.ts';
import { toLine } from './log.ts';
import { firstTables } from './migrations.ts';
import { SESSION_TABLES } from './schema.ts';

const OPENER = new URL('../testing/opener.ts', import.meta.url);

/** Opens the storage from several processes at one moment, and gives how each ended. */
async function openFrom(count, storage, ...fatal) {
  const start = () =>
    fork(OPENER, [JSON.stringify(storage), ...fatal], { execArgv: ['--import=tsx'] });
  const children = Array.from({ length: count }, start);
  await Promise.all(children.map((child) => once(child, 'message')));

  const ends = children.map((child) => once(child, 'exit'));
  for (const child of children) child.send('open');
  return (await Promise.all(ends)).map(([code]) => (code === 0 ? 'opened' : 'died'));
}

function oldLine(row) {
  const { seq, key, format, at, seenBy, ...body } = row;
  return { ...toLine('a', row), body: JSON.stringify(body) };
}

/** The tables as 1.0.0 made them, with a session of 50 rows. */
async function oldStorage() {
  const storage = await storageForTest();
  const { db } = await openEngine(storage);
  for (const table of ['sessions', 'secrets', 'tail', ...SESSION_TABLES]) {
    await db.schema.dropTable(table).ifExists().execute();
  }
  await sql`delete from kysely_migration where name <> '001-first-tables'`.execute(db);
  for (const statement of firstTables({ key: sql`text`, bytes: sql`bytea` }))
    await statement.execute(db);

  await sql`insert into sessions values ('a', 'chess', 'secret', 0, 0, 'open', 0)`.execute(db);
  await db.insertInto('log').values(sampleRows(1, 50).map(oldLine)).execute();
  await db.destroy();
  return storage;
}

async function expectWhole(storage) {
  const store = await storeForTest(storage);
  const content = [{ id: 'p', seq: 51, value: '1' }];
  await store.append([{ session: 'a', rows: [sampleRow(51)], content }]);

  expect(await store.rowsAfter('a', 0, 100)).toEqual(sampleRows(1, 51));
  expect(await store.content('a', ['p'])).toEqual(new Map([['p', '1']]));
}

it('makes the tables once, when several processes start together', async () => {
  const storage = await storageForTest();
  expect(await openFrom(4, storage)).toEqual(Array(4).fill('opened'));

  const store = await storeForTest(storage, 'a');
  expect(await store.sessions()).toHaveLength(1);
});

it('upgrades once, when several processes start together', async () => {
  const storage = await oldStorage();
  expect(await openFrom(4, storage)).toEqual(Array(4).fill('opened'));
  await expectWhole(storage);
});

it.each(['create table content', 'insert into kysely_migration'])(
  'loses nothing if it is killed before "%s"',
  async (statement) => {
    const storage = await oldStorage();
    expect(await openFrom(1, storage, statement)).toEqual(['died']);
    await expectWhole(storage);
  },
);
