import { expect, it } from 'vitest';
import { Ring } from '../encounter/testing/ring.ts';
import { awaited } from '../encounter/waits.ts';
import { callsOf } from '../table/index.ts';
import { TestTable } from '../testing/index.ts';
import { GAMES } from './index.ts';
import { ld50 } from './ld50/game.ts';
import { TestStory } from './ld50/testing.ts';

const called = (game, table) =>
  callsOf(game, table.view()).map(({ kind, seats }) => [kind, ...seats]);

it.each([...GAMES.values()])('calls whoever is to move in $name, but not in a pause', (game) => {
  const table = new TestTable(game, { opening: 'demo' });
  table.join('Bea');
  expect(called(game, table)).toEqual([['turn', table.host]]);

  table.send(table.host, { type: 'table.pause' });
  expect(called(game, table)).toEqual([]);
});

it('calls the GM for a foe, and a player for a question and then a turn', () => {
  const ring = Ring.fight({ Ann: 1 }, { Bog: 2 });
  const { table } = ring;
  expect(called({ awaited }, table)).toEqual([['turn', table.host]]);

  ring.hit('Bog', 'Ann', 10, true);
  expect(called({ awaited }, table)).toEqual([['question', ring.seatOf('Ann')]]);

  ring.amend('Bog', 'Ann', 0);
  table.send(ring.seatOf('Ann'), { type: 'answer', prompt: table.state.prompts[0].id });
  expect(called({ awaited }, table)).toEqual([['turn', ring.seatOf('Ann')]]);
});

it('calls a hero whose die waits, and those who have yet to vote', () => {
  const tale = new TestStory();
  const bea = tale.recruit('Bea');
  tale.set({ inspired: true });
  tale.send(bea, { type: 'day.begin' });
  tale.roll({ die: 2 });

  expect(called(ld50, tale)).toEqual([
    ['question', tale.host],
    ['vote', tale.host],
  ]);
});
