import { expect, it } from 'vitest';
import { layOut } from './layout.ts';

it('fans branches out from their room, and trails the rooms not yet found behind the last', () => {
  const rooms = [{}, {}, { onward: false }, { onward: true }, { onward: false }].map((facts) => ({
    obstacle: null,
    cleared: true,
    facts,
  }));
  const places = layOut({ name: 'The Barrow', size: 6, rooms, page: null });

  expect(places.map(({ column, row }) => `${column},${row}`)).toEqual([
    '0,0',
    '1,0',
    '1,1',
    '2,1',
    '2,0',
    '3,0',
  ]);
});
