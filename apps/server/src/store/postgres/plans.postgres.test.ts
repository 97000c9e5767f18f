import postgres from 'postgres';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openStore } from '../open.ts';
import { sampleRows, sampleSession, storageForTest } from '../testing/samples.ts';

const ROWS = 3_000;

it('reads no more of a log that grew after Postgres last measured it', async () => {
  const storage = await storageForTest();
  const admin = postgres(storage.databaseUrl, { max: 1 });
  onTestFinished(() => admin.end());

  const store = await openStore(storage);
  await store.createSession(sampleSession('a'), sampleRows(1, 2));
  await admin`vacuum analyze`;
  for (let head = 2; head < ROWS; head += 10) {
    await store.append([{ session: 'a', rows: sampleRows(head + 1, head + 10) }]);
    await store.rowsAfter('a', head >> 1, 1);
    await store.rowsBefore('a', Infinity, 1, 'public');
    await store.rowByKey('a', `key-${head}`);
    await store.session('a');
  }
  await store.close();

  // Connections report their counts as they end.
  const counts = async () => {
    const [log] = await admin`
      select n_tup_ins::int as written, (seq_tup_read + idx_tup_fetch)::int as read
      from pg_stat_user_tables where relname = 'log'`;
    expect(log.written).toBeGreaterThan(ROWS);
    return log;
  };
  const { read } = await vi.waitFor(counts, { timeout: 60_000 });
  expect(read).toBeLessThan(3 * ROWS);
});
