import { expect, it } from 'vitest';
import { TestTable } from '../../testing/index.ts';
import { aym } from './game.ts';
import { stepsOf } from './results.ts';
import { begin, duel, Player, strike, use } from './testing/sparring.ts';

const skills = [
  { name: 'Flair', stat: 'speed', ranks: 7 },
  { name: 'Bluff', stat: 'magAtk', ranks: 1_200 },
] as const;

function shown(entry) {
  return stepsOf(entry)?.map(({ label, value, note, made }) => [label, value, note, made]) ?? [];
}

/** Two attack dice against a dodge with four. */
function dodged(rank: number, dice: number[], skill?: string) {
  const abilities = [{ name: 'Zap', rank, cost: 10, kind: 'physical' }] as const;
  const { table, ada, bo } = duel({ abilities, skills }, { bought: { speed: 30 } });
  bo.pin('dodge');
  return shown(table.send(ada.seat, { ...use('Zap', bo), by: ada.id, skill }, { dice })[0]);
}

it('adds the rank to a dodge, and the ranks to a skill', () => {
  expect(dodged(2, [9, 6, 7, 4, 1, 1, 6], 'Flair')).toEqual([
    ['Attack', '15', 'needs over 10', true],
    ['Dodge', '10', '7 + 3, needs 15', false],
    ['Skill', '13', '6 + 7, needs over 10', true],
    ['Damage', '8', undefined, undefined],
  ]);
});

it('shows all the damage of a blow that takes the last HP, as its line does', () => {
  const { table, ada, bo } = duel({ bought: { physAtk: 10 } }, { bought: { hp: 0 } });
  bo.pin('dodge');
  const [entry] = table.send(ada.seat, { ...strike(bo), by: ada.id }, { dice: [10, 10, 10, 1] });

  expect(entry.text).toBe('Ada hits Bo for 30. Bo goes down');
  expect(entry.impacts).toEqual({ [bo.id]: -20 });
  expect(shown(entry).at(-1)).toEqual(['Damage', '30', undefined, undefined]);
});

it('takes a high rank off a dodge, to no less than 0, hit or miss', () => {
  expect(dodged(8, [1, 1, 7, 4, 1, 1])[1]).toEqual(['Dodge', '3', '7 − 4, needs 0', true]);
  expect(dodged(8, [9, 6, 1, 1, 1, 1])[1]).toEqual(['Dodge', '0', '0 − 4, needs 15', false]);
});

it('shows a skill that adds nothing, and one that has no dice', () => {
  expect(dodged(2, [9, 6, 7, 4, 1, 1, 1], 'Flair')[2]).toEqual([
    'Skill',
    '7',
    '0 + 7, needs over 10',
    false,
  ]);
  expect(dodged(2, [9, 6, 7, 4, 1, 1], skills[1].name)[2]).toEqual([
    'Skill',
    '1,200',
    '0 + 1,200, needs over 10',
    true,
  ]);
});

it('adds the ranks to a check', () => {
  const { table, ada } = duel({ skills });
  const check = { type: 'check.skill', by: ada.id, skill: 'Flair' };
  expect(shown(table.send(ada.seat, check, { dice: [8] })[0])).toEqual([
    ['Skill', '15', '8 + 7, higher is better', undefined],
  ]);
});

it('says what a check had to reach, once a target is set', () => {
  const { table, ada } = duel({ skills });
  table.send(table.host, { type: 'check.set', challenge: { task: 'The wall', target: 16 } });
  const check = { type: 'check.skill', by: ada.id, skill: 'Flair' };
  expect(shown(table.send(ada.seat, check, { dice: [8] })[0])).toEqual([
    ['Skill', '15', '8 + 7, needs 16', false],
  ]);
});

it('names no figure to beat against a veiled guard', () => {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada');
  const sheet = { name: 'Ghost', role: 'front-lines', bought: { hp: 30 } };
  table.send(table.host, { type: 'foes.add', foes: [{ sheet, veiled: true }] });
  const ghost = { id: Object.keys(table.state.characters).at(-1) ?? '' };
  table.send(table.host, { type: 'stance.pin', character: ghost.id, habit: 'defend' });
  begin(table, [ada, ghost]);
  ada.move(strike(ghost), [9, 6, 7, 1]);

  expect(shown(table.feed().findLast(({ impacts }) => impacts))).toEqual([
    ['Attack', '15', 'must beat the guard', true],
    ['Damage', '8', undefined, undefined],
  ]);
});
