import { expect, it, onTestFinished, vi } from 'vitest';
import { StoreUnavailable } from './contract.ts';
import { startPostgres } from './testing.ts';
import { sampleRow, storageForTest, storeForTest } from './testing/samples.ts';

function overhear(store) {
  const signals = [];
  store.listen((signal) => signals.push(signal));
  return signals;
}

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

it('tells the other processes of appends, presence and deletions', async () => {
  const storage = await storageForTest();
  const here = await storeForTest(storage, 'a');
  const there = await storeForTest(storage);
  const [heardHere, heardThere] = [overhear(here), overhear(there)];

  await here.append([{ session: 'a', rows: [sampleRow(2), sampleRow(3)] }]);
  here.announce('a', 'Ann is here');
  await here.deleteSession('a');

  await eventually(() => expect(heardThere).toHaveLength(3));
  expect(heardThere).toContainEqual({ type: 'appended', session: 'a', head: 3 });
  expect(heardThere).toContainEqual({ type: 'deleted', session: 'a' });
  expect(heardThere).toContainEqual(expect.objectContaining({ message: 'Ann is here' }));
  expect(heardHere).toEqual([{ type: 'deleted', session: 'a' }]);
});

it('notifies of more sessions than one notification holds', async () => {
  const ids = Array.from({ length: 100 }, (_, index) => String(index).padEnd(200, '-'));
  const storage = await storageForTest();
  const here = await storeForTest(storage, ...ids);
  const heard = overhear(await storeForTest(storage));

  await here.append(ids.map((session) => ({ session, rows: [sampleRow(2)] })));

  await eventually(() => expect(heard.map(({ session }) => session).sort()).toEqual(ids.sort()));
});

it('is unavailable while Postgres is down, and then carries on by itself', async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const store = await storeForTest({ dataDir: '', databaseUrl: cluster.url }, 'a');
  const heard = overhear(store);
  const append = (seq) => store.append([{ session: 'a', rows: [sampleRow(seq)] }]);
  await append(2);

  await cluster.crash();
  expect(await append(3)).toEqual([expect.any(StoreUnavailable)]);
  await expect(store.ping()).rejects.toThrow(StoreUnavailable);

  await cluster.start();
  await eventually(() => store.ping());
  expect(await append(3)).toEqual(['stored']);
  await eventually(() => expect(heard).toContainEqual({ type: 'missed' }));
});
