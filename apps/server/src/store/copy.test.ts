import { expect, it, onTestFinished } from 'vitest';
import { copySessions } from './copy.ts';
import { openEngine } from './open.ts';
import { sampleRows, storageForTest, storeForTest } from './testing/samples.ts';

it('copies a long session as it stood, with every snapshot up to then', async () => {
  const from = await storeForTest(await storageForTest(), 'a');
  const to = await storeForTest(await storageForTest());
  await from.append([{ session: 'a', rows: sampleRows(2, 2_500) }]);
  for (const seq of [1_000, 2_000]) await from.saveSnapshot('a', { seq, state: `at ${seq}` });

  const content = ['a', 'b', 'c'].map((id) => ({ id, seq: 7, value: `"${id.repeat(600_000)}"` }));
  await from.saveSnapshot('a', { seq: 2_000, state: 'at 2000' }, content);

  const sessions = await from.sessions();
  await from.append([{ session: 'a', rows: sampleRows(2_501, 3_000) }]);
  await from.saveSnapshot('a', { seq: 3_000, state: 'too late' });
  await copySessions({ ...from, sessions: async () => sessions }, to);

  expect(await to.sessions()).toEqual(sessions);
  expect(await to.rowsAfter('a', 0, Infinity)).toEqual(sampleRows(1, 2_500));
  expect([...(await to.contentAfter('a', '')), ...(await to.contentAfter('a', 'b'))]).toEqual(
    content,
  );
  expect(await to.snapshot('a')).toEqual({ seq: 2_000, state: 'at 2000' });
  expect(await to.snapshot('a', 1_999)).toEqual({ seq: 1_000, state: 'at 1000' });
});

it('names the damaged sessions, passes over one deleted meanwhile, and copies the rest', async () => {
  const storage = await storageForTest();
  const from = await storeForTest(storage, 'sound', 'garbled', 'gapped', 'deleted');
  const to = await storeForTest(await storageForTest());
  await from.append([{ session: 'gapped', rows: sampleRows(2, 3) }]);
  const sessions = await from.sessions();

  const { db } = await openEngine(storage);
  onTestFinished(() => db.destroy());
  await db.updateTable('log').set({ body: '{' }).where('session', '=', 'garbled').execute();
  await db.deleteFrom('log').where('seq', '=', 2).execute();
  await from.deleteSession('deleted');

  expect(await copySessions({ ...from, sessions: async () => sessions }, to)).toEqual({
    copied: 1,
    present: 0,
    damaged: [expect.stringContaining('gapped'), expect.stringContaining('garbled')],
  });
  expect(await to.sessions()).toMatchObject([{ id: 'sound' }]);
});
