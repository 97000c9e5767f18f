import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { expect, it } from 'vitest';
import { diff } from './diff.ts';

enablePatches();

const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(3), fc.constant(null), tie('list'), tie('fields')),
  list: fc.array(tie('value'), { maxLength: 4 }),
  fields: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
}));

it('gives patches that turn any value into any other', () => {
  fc.assert(
    fc.property(fields, fields, (before, after) => {
      expect(applyPatches(before, diff(before, after))).toEqual(after);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

it('names only what changed', () => {
  const before = { vex: { vitality: 20, mana: 9 }, order: ['vex', 'knight'] };
  const after = { vex: { vitality: 6, mana: 9 }, order: ['vex', 'knight'] };

  expect(diff(before, after)).toEqual([{ op: 'replace', path: ['vex', 'vitality'], value: 6 }]);
});

it('treats an undefined field as absent', () => {
  expect(diff({ a: undefined }, {})).toEqual([]);
  expect(diff({ a: 1 }, { a: undefined })).toEqual([{ op: 'remove', path: ['a'] }]);
});

it('sends a list whole when most of it has shifted', () => {
  expect(diff({ order: ['a', 'b', 'c'] }, { order: ['b', 'c'] })).toEqual([
    { op: 'replace', path: ['order'], value: ['b', 'c'] },
  ]);
});
