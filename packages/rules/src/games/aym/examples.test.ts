import { expect, it } from 'vitest';
import { TestTable } from '../../testing/test-table.ts';
import { aym } from './game.ts';
import { duel, END_TURN, Player, strike, use } from './testing/sparring.ts';

const casual = { name: 'Jab', rank: 2, cost: 100, kind: 'physical' } as const;
const ffu = { name: 'Doom', rank: 8, cost: 2_000, kind: 'physical' } as const;
const quick = { bought: { speed: 10 } };

it('sums every Speed die for initiative, low faces too', () => {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada', quick);
  const bo = new Player(table, 'Bo', {}, 'Rivals');
  table.send(table.host, { type: 'fight.start' }, { dice: [3, 6, 8] });

  expect(table.view().game.characters[ada.id]?.initiative).toBe(9);
  expect(table.state.fight?.order).toEqual([ada.id, bo.id]);
});

it('deals the whole score through a dodge with no counting face', () => {
  const { ada, bo } = duel({}, quick);
  bo.pin('dodge');

  expect(ada.move(strike(bo), [3, 10, 2, 5])).toBe('Ada hits Bo for 10');
  expect(bo.hp).toBe(40);
});

it('gives a tie to the defender', () => {
  const { ada, bo } = duel({ role: 'trickster' });
  bo.pin('defend');

  expect(ada.move(strike(bo), [8, 8, 5])).toBe("Bo blocks Ada's attack");
  expect(bo.hp).toBe(50);
});

it('adds 3 to the dodge of a Casual ability', () => {
  const { table, ada, bo } = duel({ abilities: [casual] }, quick);
  bo.pin('dodge');

  expect(ada.move(use('Jab', bo), [9, 6, 7, 4])).toBe("Ada's Jab hits Bo for 5");
  expect(table.feed().at(-1)?.detail).toEqual([
    'The physical attack scores 15',
    'Bo dodges with 7 + 3 for rank: 15 against 10, 5 damage',
  ]);
});

it('never takes a dodge below 0, and spends an FFU-Tier ability on a miss', () => {
  const { ada, bo } = duel({ abilities: [ffu] });
  bo.pin('dodge');

  expect(ada.move(use('Doom', bo), [2, 4, 1])).toBe("Bo dodges Ada's Doom");
  ada.move(END_TURN);
  bo.move(END_TURN);
  expect(ada.whyNot(use('Doom', bo)).reason).toBe('ability_spent');
});

it('adds half the ranks of a skill whose check beats the same dodge', () => {
  const skills = [{ name: 'Feint', stat: 'speed', ranks: 7 } as const];
  const { ada, bo } = duel({ abilities: [casual], skills }, quick);
  bo.pin('dodge');

  expect(ada.move({ ...use('Jab', bo), skill: 'Feint' }, [9, 6, 7, 4, 6])).toBe(
    "Ada's Jab hits Bo for 8",
  );
});
