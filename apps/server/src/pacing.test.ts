import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pace } from './pacing.ts';

let now = 0;
beforeEach(() => {
  now = Math.ceil(Math.max(now, performance.now())) + 10;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

it('resumes jobs in order, with a free turn of the event loop after each', async () => {
  const steps = [];
  const jobs = ['a', 'b', 'c'].map((job) => pace()?.then(() => steps.push(job)));
  for (let turn = 0; turn < 8; turn++) await nextTurn().then(() => steps.push(' '));
  await Promise.all(jobs);

  expect(steps.join('').trim()).toBe('a  b  c');
});

it.each([
  ['an idle server', 0, 0.5],
  ['a busy one', 12, 3],
  ['an overloaded one', 40, 8],
])('gives a job its slice on %s', async (_, turn, slice) => {
  setImmediate(() => (now += turn));
  await pace();

  now += slice - 0.25;
  expect(pace()).toBeUndefined();
  now += 0.25;
  await expect(pace()).resolves.toBeUndefined();
});
