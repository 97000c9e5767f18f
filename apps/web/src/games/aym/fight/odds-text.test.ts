import { expect, it } from 'vitest';
import { bestChance } from './odds-text.ts';

it.each([
  [[0.4, 0.62], true, '62% to hit at best'],
  [[0, 0], true, '0% to hit'],
  [[0.5, 0.501], true, '50% to hit'],
  [[0.2, 0.999], true, '>99% to hit at best'],
  [[0.75], false, 'roughly 75% to hit'],
  [[1, 1], false, '>99% to hit'],
  [[0], false, '<1% to hit'],
  [[], true, undefined],
])('words the chances %j (exact: %s) as "%s"', (hits, exact, text) => {
  expect(bestChance(hits.map((hit) => ({ hit, exact, meanDamage: 1 })))).toBe(text);
});
