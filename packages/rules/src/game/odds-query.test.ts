import { expect, it } from 'vitest';
import { wholeNumber } from './odds-query.ts';

const bonus = wholeNumber(-5, 5);

it.each([
  ['3', 3],
  ['+3', 3],
  [' 3', 3],
  ['-5', -5],
])('reads %j', (text, number) => {
  expect(bonus.parse(text)).toBe(number);
});

it.each(['', '6', '1.5', '1e0', 'high'])('refuses %j, and gives the range', (text) => {
  expect(bonus.safeParse(text).error.issues[0].message).toBe('is not a whole number from -5 to 5');
});
