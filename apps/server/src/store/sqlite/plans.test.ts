import { CompiledQuery } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { log } from '../tables/log.ts';
import { openEngine } from '../open.ts';
import { sampleRow, storageForTest, storeForTest } from '../testing/samples.ts';

it.each([
  ['rowsAfter', ['a', 5, 10], '(session=? AND seq>?)'],
  ['rowsBefore', ['a', 5, 10, { seat: 'ann' }], '(session=? AND seq<?)'],
  ['rowByKey', ['a', 'key'], 'log_keys (session=? AND key=?)'],
  ['markedRows', ['a', 5, 10], 'log_marks (session=? AND seq<?)'],
])('has SQLite answer %s from an index, and the tail by id', async (read, values, index) => {
  const { dataDir } = await storageForTest();
  const store = await storeForTest({ dataDir }, 'a');
  await store.append([{ session: 'a', rows: [sampleRow(2)] }]);
  const engine = await openEngine({ dataDir });
  const { db } = engine;
  onTestFinished(() => db.destroy());

  let query;
  const overheard = db.withPlugin({
    transformQuery({ node, queryId }) {
      query = db.getExecutor().compileQuery(node, queryId);
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await log({ ...engine, db: overheard, page: (lines) => lines.execute() })[read](...values);

  const explain = CompiledQuery.raw(`explain query plan ${query.sql}`, query.parameters);
  const { rows } = await db.executeQuery(explain);
  const steps = rows.map(({ detail }) => detail);
  expect(steps).toContainEqual(expect.stringContaining(index));
  expect(steps).toContain('SEARCH tail USING INTEGER PRIMARY KEY (rowid=?)');
  expect(steps.filter((step) => /^SCAN (?!json_each)|^CO-ROUTINE|^MATERIALIZE/.test(step))).toEqual(
    [],
  );
});
