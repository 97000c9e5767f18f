import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pace } from './pacing.ts';

let now = 0;
beforeEach(() => {
  now = Math.ceil(Math.max(now, performance.now())) + 10;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

it('resumes one job in each turn of the event loop, in order', async () => {
  const steps = [];
  const jobs = ['a', 'b', 'c'].map((job) => pace()?.then(() => steps.push(job)));
  for (let turn = 0; turn < 4; turn++) await nextTurn().then(() => steps.push(' '));
  await Promise.all(jobs);

  expect(steps.join('').trim()).toBe('a b c');
});

it.each([
  ['an idle server', 0, 1],
  ['a busy one', 12, 3],
  ['an overloaded one', 40, 8],
])('gives a job its slice on %s', async (_, turn, slice) => {
  setImmediate(() => (now += turn));
  await pace();

  now += slice - 0.5;
  expect(pace()).toBeUndefined();
  now += 0.5;
  await expect(pace()).resolves.toBeUndefined();
});
