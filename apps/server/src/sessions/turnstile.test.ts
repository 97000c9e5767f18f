import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Turnstile } from './turnstile.ts';

it('lets a rush through in order, with other work between its groups', async () => {
  const turnstile = new Turnstile(2);
  const happened: string[] = [];

  const rush = [...'abcde'].map((name) => turnstile.pass().then(() => happened.push(name)));
  while (!happened.includes('e')) await nextTurn().then(() => happened.push(' '));
  await Promise.all(rush);

  expect(happened.join('').trim().split(/ +/)).toEqual(['ab', 'cd', 'e']);
});
