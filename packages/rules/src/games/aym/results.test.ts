import { expect, it } from 'vitest';
import { totalsIn } from './results.ts';
import { duel, use } from './testing/sparring.ts';

const skills = [
  { name: 'Flair', stat: 'speed', ranks: 7 },
  { name: 'Bluff', stat: 'magAtk', ranks: 1_200 },
] as const;

function shown(entry) {
  return totalsIn(entry).map(({ roll, total, sum }) => [roll.label, total, sum]);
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
    ['Attack', 15, undefined],
    ['Dodge', 10, '7 + 3'],
    ['Skill', 13, '6 + 7'],
  ]);
});

it('takes a high rank off a dodge, to no less than 0, hit or miss', () => {
  expect(dodged(8, [1, 1, 7, 4, 1, 1])[1]).toEqual(['Dodge', 3, '7 − 4']);
  expect(dodged(8, [9, 6, 1, 1, 1, 1])[1]).toEqual(['Dodge', 0, '0 − 4']);
});

it('shows a skill that adds nothing, and one that has no dice', () => {
  expect(dodged(2, [9, 6, 7, 4, 1, 1, 1], 'Flair')[2]).toEqual(['Skill', 7, '0 + 7']);
  expect(dodged(2, [9, 6, 7, 4, 1, 1], skills[1].name)[2]).toEqual(['Skill', 1_200, '0 + 1,200']);
});

it('adds the ranks to a check', () => {
  const { table, ada } = duel({ skills });
  const check = { type: 'check.skill', by: ada.id, skill: 'Flair' };
  expect(shown(table.send(ada.seat, check, { dice: [8] })[0])).toEqual([['Skill', 15, '8 + 7']]);
});
