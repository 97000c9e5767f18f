import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { GroupCommit } from './group-commit.ts';

vi.mock('node:timers/promises', async (original) => ({
  ...(await original()),
  setTimeout: vi.fn(async () => {}),
}));

it.each([
  ['a table that plays alone', 'aaaa', 0, false],
  ['tables on a slow disk', 'abcd', 4, false],
  ['tables on a fast disk', 'abcd', 0.1, true],
])('waits for more, or not, with %s', async (_, sessions, flushMs, waits) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  sleep.mockClear();
  const commits = new GroupCommit({
    async append(appends) {
      now += flushMs;
      return appends.map(() => 'stored');
    },
  });

  for (const session of sessions) {
    await commits.turn();
    await commits.append({ session, rows: [] });
  }
  expect(sleep.mock.calls.length > 0).toBe(waits);
});
