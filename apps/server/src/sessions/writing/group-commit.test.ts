import { expect, it, vi } from 'vitest';
import { GroupCommit } from './group-commit.ts';

it.each([
  ['a table that plays alone', 'aaaa', 0, false],
  ['tables on a slow disk', 'abcd', 4, false],
  ['tables on a fast disk', 'abcd', 0.1, true],
])('waits for more, or not, with %s', async (_, sessions, flushMs, waits) => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const sleep = vi.fn(async () => {});
  const store = {
    async append(appends) {
      now += flushMs;
      return appends.map(() => 'stored');
    },
  };
  const commits = new GroupCommit(store, sleep);

  for (const session of sessions) {
    await commits.turn();
    await commits.append({ session, rows: [] });
  }
  expect(sleep.mock.calls.length > 0).toBe(waits);
});
