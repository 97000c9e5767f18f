import { freeze } from 'immer';
import { expect, it } from 'vitest';
import { evolved } from './evolved.ts';

const counting = {
  evolve: (draft) => void (draft.tally.count += 1),
  draftFor: (state) => ({ ...state, tally: { ...state.tally } }),
};
const frozen = () => freeze({ tally: { count: 0 }, other: {} }, true);

it('records an event in the copy that the game makes, and freezes that too', () => {
  const before = frozen();
  const after = evolved(counting, before, { type: 'counted' });

  expect([before.tally.count, after.tally.count]).toEqual([0, 1]);
  expect(after.other).toBe(before.other);
  expect(Object.isFrozen(after.tally)).toBe(true);
});

it('catches a copy that leaves out a part which is written to', () => {
  const careless = { ...counting, draftFor: (state) => ({ ...state }) };

  expect(() => evolved(careless, frozen(), { type: 'counted' })).toThrow(TypeError);
});
