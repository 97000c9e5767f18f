import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { expect, it } from 'vitest';
import { diff } from '../diff.ts';
import { packPatches, unpackPatches } from './changes.ts';

enablePatches();

it('carries any diff through JSON', () => {
  const leaf = fc.oneof(fc.nat(2), fc.constant(null));
  const side = fc.record({ name: leaf, order: fc.array(fc.array(leaf)) }, { requiredKeys: [] });
  const view = fc.record({ party: side, foes: side }, { noNullPrototype: true });
  const json = view.map((value) => JSON.parse(JSON.stringify(value)));

  fc.assert(
    fc.property(json, json, (before, after) => {
      const sent = JSON.stringify(packPatches(diff(before, after)));
      expect(applyPatches(before, unpackPatches(JSON.parse(sent)))).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('does not repeat the start of a path', () => {
  const patches = [
    { op: 'replace', path: ['characters', 'vex', 'vitality'], value: 6 },
    { op: 'add', path: ['characters', 'vex', 'mana'], value: 4 },
    { op: 'remove', path: ['characters', 'vex', 'shield'] },
  ];

  expect(packPatches(patches)).toEqual([
    [0, 'characters', 'vex', 'vitality', 6],
    [2, 'mana', 4],
    [-3, 'shield'],
  ]);
});
