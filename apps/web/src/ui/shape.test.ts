import { expect, it } from 'vitest';
import { isNumber, isString, listOf, objectOf, oneOf, optional } from './shape.ts';

const isSeats = listOf(
  objectOf({ name: isString, role: oneOf('gm', 'player'), visitedAt: optional(isNumber) }),
);

it('passes what fits, with or without an optional field', () => {
  const seats = [
    { name: 'Ann', role: 'gm', visitedAt: 3 },
    { name: 'Bo', role: 'player' },
  ];
  expect(isSeats(seats)).toBe(true);
});

it.for(
  [
    undefined,
    {},
    [null],
    [{ role: 'gm' }],
    [{ name: 'Ann', role: 'host' }],
    [{ name: 'Ann', role: 'gm', visitedAt: '3' }],
  ].map((value) => ({ value })),
)('turns down $value', ({ value }) => {
  expect(isSeats(value)).toBe(false);
});
