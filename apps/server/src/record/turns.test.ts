import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { giveWay } from './turns.ts';

it('resumes one job in each turn of the event loop, in order', async () => {
  const steps = [];
  const jobs = ['a', 'b', 'c'].map((job) => giveWay().then(() => steps.push(job)));
  for (let turn = 0; turn < 4; turn++) await nextTurn().then(() => steps.push(' '));
  await Promise.all(jobs);

  expect(steps.join('').trim()).toBe('a b c');
});
