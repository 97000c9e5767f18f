import { expect, it } from 'vitest';
import { recap } from './recap.ts';

const entry = (text: string, more = {}) => ({
  id: text,
  at: 0,
  kind: 'move' as const,
  text,
  ...more,
});

it('tells the turning points and the last moves, without chat or what was undone', () => {
  const feed = [
    entry('The fight begins', { mark: 'start' }),
    entry('Vex misses'),
    entry('Ghoul falls', { mark: 'fall' }),
    entry('Round 2', { mark: 'round' }),
    entry('a'),
    entry('b'),
    entry('brb', { kind: 'chat' }),
    entry('Vex falls', { mark: 'fall', voided: true }),
    entry('Ilse falls', { mark: 'fall', amended: true }),
    entry('c'),
  ];
  const missed = feed.map(({ id }) => id);
  const { lines, skipped } = recap([entry('Read already'), ...feed, entry('Seen live')], missed);

  expect(lines.map(({ text }) => text)).toEqual(['The fight begins', 'Ghoul falls', 'a', 'b', 'c']);
  expect(skipped).toBe(2);
});
