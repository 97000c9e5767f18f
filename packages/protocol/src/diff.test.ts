import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { expect, it } from 'vitest';
import { changesBetween, diff, patchesOf, withChanges } from './diff.ts';

enablePatches();

const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(3), fc.constant(null), tie('list'), tie('fields')),
  list: fc.array(tie('value'), { maxLength: 4 }),
  fields: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
}));

it('gives changes that turn any value into any other, by way of JSON', () => {
  fc.assert(
    fc.property(fields, fields, (before, after) => {
      const changes = JSON.parse(JSON.stringify(changesBetween(before, after)));
      const original = JSON.stringify(before);

      expect(withChanges(before, changes)).toEqual(after);
      expect(JSON.stringify(before)).toBe(original);
      expect(applyPatches(before, patchesOf(changes))).toEqual(after);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

it('shares with the changed copy whatever did not change', () => {
  const before = { vex: { vitality: 20 }, knight: { vitality: 9 } };

  expect(withChanges(before, ['vex', ['vitality', 6]]).knight).toBe(before.knight);
});

it('names each key once, however much changes under it', () => {
  const before = { vex: { vitality: 20, shield: true, spent: null } };
  const after = { vex: { vitality: 6, spent: ['Witch'], gear: { evasion: 5 } } };

  expect(JSON.stringify(changesBetween(before, after))).toBe(
    '["vex",["vitality",6,"spent",[["Witch"]],"gear",{"evasion":5},"shield",[]]]',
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
