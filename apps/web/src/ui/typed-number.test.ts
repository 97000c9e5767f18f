import { expect, it } from 'vitest';
import { readNumber } from './typed-number.ts';

it.each([
  ['45', { value: 45 }],
  [' 007 ', { value: 7 }],
  ['４５', { value: 45 }],
  ['40+5', { value: 45 }],
  ['40 - 5 + 1', { value: 36 }],
  ['+5', { value: 45, change: 5 }],
  ['＋５', { value: 45, change: 5 }],
  ['−12', { value: 28, change: -12 }],
  ['-50', { value: -10, change: -50 }],
])('reads “%s” typed over 40', (typed, read) => {
  expect(readNumber(typed, 40, 0)).toEqual(read);
});

it('takes a sign for part of the number where the field goes below zero', () => {
  expect(readNumber('-2', 3, -10)).toEqual({ value: -2 });
  expect(readNumber('+2', 3, -10)).toEqual({ value: 2 });
});

it.each(['', '+', '4 5', '1.000', '1,5', '1e2', '0x10', '5-', '--5', 'ten'])(
  'makes no guess at “%s”',
  (typed) => expect(readNumber(typed, 40, 0)).toBeUndefined(),
);
