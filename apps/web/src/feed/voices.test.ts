import { expect, it } from 'vitest';
import { voicesAt } from './voices.ts';

it('offers the GM no voice for a hidden character', () => {
  const characters = {
    c1: { id: 'c1', name: 'Ogre', owner: null },
    k1: { id: 'k1', name: 'Lurker', owner: null, hidden: true },
  };
  const viewer = { seat: 's1', gm: true, tableHasGm: true };

  expect(voicesAt({ view: { characters }, viewer, seats: {} }).map(({ label }) => label)).toEqual([
    'Say to everybody',
    'Speak as Ogre',
  ]);
});
