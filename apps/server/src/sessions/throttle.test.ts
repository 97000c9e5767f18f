import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Throttle } from './throttle.ts';

it('lets a burst through in order, with other work between its groups', async () => {
  const throttle = new Throttle(2);
  const happened: string[] = [];

  const burst = [...'abcde'].map((name) => throttle.pass().then(() => happened.push(name)));
  while (!happened.includes('e')) await nextTurn().then(() => happened.push(' '));
  await Promise.all(burst);

  expect(happened.join('').trim().split(/ +/)).toEqual(['ab', 'cd', 'e']);
});
