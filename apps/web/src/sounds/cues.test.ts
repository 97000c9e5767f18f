import { expect, it } from 'vitest';
import { cuesOf } from './cues.ts';

const cues = (...entries) => cuesOf(entries, ({ rolls }) => rolls !== undefined);

it('sounds the dice, the hit and the fall once each, in that order', () => {
  const blow = { rolls: [], impacts: { c1: -4, c2: -9 } };
  expect(cues({ mark: 'fall' }, blow, blow)).toEqual(['dice', 'hit', 'fall']);
});

it('has no hit for a miss or a cure, and nothing for talk or what was taken back', () => {
  expect(cues({ rolls: [], impacts: { c1: 0, c2: 5 } })).toEqual(['dice']);
  expect(cues({ kind: 'chat' }, { mark: 'fall', voided: true })).toEqual([]);
});
