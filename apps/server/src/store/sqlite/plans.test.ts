import { CompiledQuery } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { log } from '../tables/log.ts';
import { openEngine } from '../open.ts';
import { storageForTest } from '../testing/samples.ts';

it.each([
  ['rowsAfter', ['a', 5, 10], '(session=? AND seq>?)'],
  ['rowsBefore', ['a', 5, 10, { seat: 'ann' }], '(session=? AND seq<?)'],
  ['rowByKey', ['a', 'key'], 'log_keys (session=? AND key=?)'],
  ['markedRows', ['a', 5, 10], 'log_marks (session=? AND seq<?)'],
])('has SQLite answer %s from an index', async (read, values, index) => {
  const { dataDir } = await storageForTest();
  const { db } = await openEngine({ dataDir });
  onTestFinished(() => db.destroy());

  let query;
  const overheard = db.withPlugin({
    transformQuery({ node, queryId }) {
      query = db.getExecutor().compileQuery(node, queryId);
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await log({ db: overheard, page: (lines) => lines.execute() })[read](...values);

  const explain = CompiledQuery.raw(`explain query plan ${query.sql}`, query.parameters);
  const { rows } = await db.executeQuery(explain);
  expect(rows).toMatchObject([{ detail: expect.stringContaining(index) }]);
});
