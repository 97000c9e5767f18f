import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished, vi } from 'vitest';
import { StoreUnavailable } from '../contract.ts';
import { openEngine, openEngineReadOnly, openStore } from '../open.ts';
import { storageForTest, storeForTest } from '../testing/samples.ts';
import { administer } from '../testing/scratch.ts';

const within = (storage, path) => ({
  ...storage,
  databaseUrl: `${storage.databaseUrl}?search_path=${path}`,
});

it('keeps the schemas apart', async () => {
  const storage = await storageForTest();
  await administer(storage.databaseUrl, 'create schema second');
  const first = await storeForTest(storage, 'a', 'only first');
  const second = await storeForTest(within(storage, 'second'), 'a');
  const neighbour = await storeForTest(within(storage, 'second,public'));
  const heard = [];
  neighbour.listen((signal) => heard.push(signal));

  await first.savePicture('only first', { id: 'p', type: '', bytes: randomBytes(2_000_000) });
  await first.deleteSession('a');
  second.announce('a', 'Ann is here');

  await vi.waitFor(() => expect(heard).not.toEqual([]), { timeout: 30_000 });
  expect(heard).toMatchObject([{ type: 'presence' }]);
  expect(await second.sessions()).toMatchObject([{ id: 'a', head: 1 }]);
  expect((await first.size()) - (await second.size())).toBeGreaterThan(1_900_000);
});

it.each([openStore, openEngineReadOnly])(
  'does not pass over tables that are later in the search path: %o',
  async (open) => {
    const storage = await storageForTest();
    await administer(storage.databaseUrl, 'create schema second');
    await storeForTest(storage, 'a');

    await expect(open(within(storage, 'second,public'))).rejects.toThrow(
      'Add ?search_path=public to the URL to use them, or ?search_path=second to start afresh',
    );
  },
);

it('says so if the schema does not exist', async () => {
  const opening = openStore(within(await storageForTest(), 'missing'));
  await expect(opening).rejects.toThrow('Create the schema');
});

it('runs no more of a transaction whose connection is lost', async () => {
  const storage = await storageForTest();
  const store = await storeForTest(storage, 'a');
  const { db } = await openEngine(storage);
  onTestFinished(() => db.destroy());

  const lost = db.transaction().execute(async (transaction) => {
    const { rows } = await sql`select pg_backend_pid() as pid`.execute(transaction);
    await administer(storage.databaseUrl, `select pg_terminate_backend(${rows[0].pid}, 30000)`);
    // Other work may open the pool's connections again meanwhile.
    await Promise.allSettled(
      Array.from({ length: 20 }, () => sql`select pg_sleep(0.1)`.execute(db)),
    );
    await transaction.deleteFrom('log').execute();
  });

  await expect(lost).rejects.toThrow(StoreUnavailable);
  expect(await store.session('a')).toMatchObject({ head: 1 });
});

it('fails a ping while the log is locked, and passes once it is free', async () => {
  const storage = await storageForTest();
  const store = await storeForTest(storage);
  const { db } = await openEngine(storage);
  onTestFinished(() => db.destroy());

  await db.transaction().execute(async (transaction) => {
    await sql`lock table log in share mode`.execute(transaction);
    await expect(store.ping()).rejects.toThrow(StoreUnavailable);
  });
  await store.ping();
});

it('will not open a database that cannot hold everybody’s words', async () => {
  const cluster = process.env.TEST_POSTGRES_URL;
  await administer(
    cluster,
    `create database latin encoding 'LATIN1' locale 'C' template template0`,
  );
  onTestFinished(() => administer(cluster, 'drop database latin with (force)'));

  const databaseUrl = new URL('latin', cluster).href;
  await expect(openStore({ dataDir: '', databaseUrl })).rejects.toThrow(/encoding is LATIN1/);
});
