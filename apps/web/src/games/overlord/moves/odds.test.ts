import { expect, it } from 'vitest';
import { rangeOf } from './odds.ts';

it.each([
  [[0.62, 0.621], '62%'],
  [[0.62, 0.4], '40–62%'],
  [[0.99, 0.999], 'about 99%'],
  [[0.001, 0.01], 'about 1%'],
  [[0.4, 0.999], '40% to >99%'],
  [[0.001, 0.4], '<1% to 40%'],
])('words the chances %j as "%s"', (chances, text) => {
  expect(rangeOf(chances)).toBe(text);
});
