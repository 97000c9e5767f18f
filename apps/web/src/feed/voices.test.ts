import { expect, it } from 'vitest';
import { voicesAt } from './voices.ts';

it('offers the GM each person once, and no hidden character', () => {
  const characters = {
    c1: { id: 'c1', name: 'Ogre', owner: null },
    k1: { id: 'k1', name: 'Lurker', owner: null, hidden: true },
  };
  const viewer = { seat: 's1', gm: true, tableHasGm: true };
  const people = { k2: { id: 'k2', name: 'Ferryman' }, k3: { id: 'k3', name: 'Ogre' } };
  const table = { view: { characters }, viewer, seats: {}, settings: { people } };

  expect(voicesAt(table).map(({ label }) => label)).toEqual([
    'Say to everybody',
    'Speak as Ogre',
    'Speak as Ferryman',
  ]);
});
