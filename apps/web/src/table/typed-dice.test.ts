import { expect, it } from 'vitest';
import { readFaces } from './typed-dice.ts';

const dice = (count: number, sides: number) => ({ label: 'Attack', count, sides });

it.each(['3 5', '3,5', ' 3 , 5 ', '3.5', '3+5'])('reads "%s" as two faces', (typed) => {
  expect(readFaces(typed, dice(2, 6))).toEqual([3, 5]);
});

it('reads the zeros of ten-sided dice as their highest face', () => {
  expect(readFaces('0', dice(1, 10))).toEqual([10]);
  expect(readFaces('00', dice(1, 100))).toEqual([100]);
  expect(readFaces('07', dice(1, 100))).toEqual([7]);
});

it.each(['7', '0', '-1', 'six', '0x2'])('says that a d6 has no face %s', (typed) => {
  expect(readFaces(typed, dice(1, 6))).toBe(`A d6 has no face “${typed}”.`);
});

it('says how many faces are wanted', () => {
  expect(readFaces('4', dice(3, 6))).toBe('That is 1 face, and this roll takes 3.');
});
