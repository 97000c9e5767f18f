import { expect, it } from 'vitest';
import { recap } from './recap.ts';

const entry = (text, more = {}) => ({ id: text, at: 0, kind: 'move', text, ...more });
const move = (text, more = {}) => entry(text, { by: 'c1', ...more });
const texts = (entries) => entries.map(({ text }) => text);

const FIGHT = [
  entry('The fight begins', { mark: 'start' }),
  move('Vex misses'),
  move('Ghoul falls', { mark: 'fall' }),
  entry('Round 2', { mark: 'round' }),
  move('a'),
  move('b'),
  entry('brb', { kind: 'chat' }),
  move('Vex falls', { mark: 'fall', voided: true }),
  move('Ilse falls', { mark: 'fall', amended: true }),
  move('c'),
  entry('Jack’s sheet is changed'),
];

it('tells the turning points and the last moves, without chat, upkeep or what was undone', () => {
  const { lines, isAbridged } = recap(FIGHT);

  expect(texts(lines)).toEqual(['The fight begins', 'Ghoul falls', 'a', 'b', 'c']);
  expect(isAbridged).toBe(true);
});

it('tells no blows of a fight that is over', () => {
  const { lines } = recap([...FIGHT, entry('Victory', { mark: 'end' })]);

  expect(texts(lines)).toEqual(['The fight begins', 'Ghoul falls', 'Victory']);
});

it('lets an evening’s recap stand for all that happened in it', () => {
  const end = entry('Evening 1 ends', { kind: 'table', milestone: 'evening', body: 'We won.' });
  const scene = entry('The ford', { milestone: 'scene' });

  expect(recap([...FIGHT, end, scene])).toEqual({
    evenings: [end],
    lines: [scene],
    isAbridged: false,
  });
});
