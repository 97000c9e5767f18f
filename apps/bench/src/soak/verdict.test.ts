import { expect, it } from 'vitest';
import { trendsOf } from './verdict.ts';

const soak = (memory, length = 20) => Array.from({ length }, (_, minute) => memory(minute));
const leaksIn = (minutes) =>
  trendsOf(minutes)
    ?.filter(({ isFlat }) => !isFlat)
    .map(({ kind }) => kind);

it('forgives warming up, and one bad minute', () => {
  const held = (minute) => (minute === 18 ? 90 : Math.min(20 + 15 * minute, 60));
  expect(leaksIn(soak((minute) => ({ held: held(minute), resident: 200 })))).toEqual([]);
});

it('catches a third of a megabyte a minute', () => {
  expect(leaksIn(soak((minute) => ({ held: 60 + minute / 3, resident: 200 })))).toEqual(['held']);
});

it('catches a leak outside JavaScript', () => {
  const minutes = soak((minute) => ({ held: 60, resident: 200 + 4 * minute }));
  expect(leaksIn(minutes)).toEqual(['resident']);
});

it('gives no verdict on a short run', () => {
  expect(trendsOf(soak(() => ({ held: 60, resident: 200 }), 5))).toBeNull();
});
