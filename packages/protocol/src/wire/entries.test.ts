import { expect, it } from 'vitest';
import { packEntry, unpackEntry } from './entries.ts';

const roll = { label: 'Attack', sides: 100, faces: [59], by: 'c3', seed: 0, n: 7 };
const dodge = { label: 'Dodge', sides: 100, faces: [12], by: 'c4', seed: 0, n: 8 };
const move = { id: 'a', at: 1, kind: 'move', text: 'Hit', by: 'c3', detail: ['59'], rolls: [roll] };

it('sends a rolled move without its field names', () => {
  expect(JSON.stringify(packEntry({ ...move, rolls: [roll, dodge] }))).toBe(
    '["a",1,"Hit","c3",["59"],[["Attack",100,[59],"c3",0,7],["Dodge",100,[12],"c4"]]]',
  );
});

it.each([
  move,
  { ...move, impacts: { c4: -9 }, mark: 'fall' },
  { ...move, impacts: { c4: -9 } },
  { ...move, mark: 'fall' },
  { ...move, kind: 'story' },
  { ...move, rolls: [roll, dodge, { ...roll, n: 9 }] },
  { ...move, rolls: [dodge, roll, { ...dodge, seed: 1 }] },
  { ...move, rolls: [{ ...roll, counts: [200] }, dodge] },
  { ...move, rolls: [{ ...roll, secret: true }] },
  { ...move, rolls: [{ ...roll, under: true }, dodge] },
  { ...move, rolls: [roll, { ...dodge, countsFrom: 6 }] },
  { ...move, rolls: [{ ...roll, under: true, countsFrom: 6 }] },
  { ...move, rolls: [{ ...roll, yetToBeInvented: 1 }] },
  { ...move, rolls: [{ ...roll, counts: [200] }] },
  { ...move, rolls: [{ label: 'Attack', sides: 100, faces: [59], by: 'c3', typed: true }] },
  { id: 'a', at: 1, kind: 'move', text: 'Round 2', mark: 'round' },
])('loses nothing of an entry on the way (%#)', (entry) => {
  expect(unpackEntry(JSON.parse(JSON.stringify(packEntry(entry))))).toEqual(entry);
});
