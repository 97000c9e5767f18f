import { expect, it } from 'vitest';
import { nameParter } from './names.ts';

const NAMES = [
  ['Skeleton', ' Warrior', ' 10'],
  ['Skeleton', ' Archer', ''],
  ['', 'Skeleton', ' 2'],
  ['Skeleton of the', ' Gate', ''],
  ['Skeleton of the', ' Keep', ' 3'],
  ['', 'Toll Ogre', ''],
  ['', 'Toll Ogre', ' 2'],
];

it.each(NAMES)('gives up “%s” before “%s”, and keeps “%s”', (shared, own, number) => {
  const partsOf = nameParter(NAMES.map((parts) => parts.join('')));
  expect(partsOf(shared + own + number)).toEqual({ shared, own, number });
});
