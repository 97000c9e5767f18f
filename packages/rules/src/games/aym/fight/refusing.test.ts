import { expect, it } from 'vitest';
import { duel, END_TURN, strike } from '../testing/sparring.ts';

const jab = { name: 'Jab', rank: 1, cost: 10, kind: 'physical' } as const;

function skilled(ranks: number, rules = {}) {
  const fight = duel(
    { skills: [{ name: 'Feint', stat: 'speed', ranks }], abilities: [jab] },
    {},
    rules,
  );
  fight.bo.pin('defend');
  const judge = (suits: boolean) => ({
    type: 'skill.judge',
    character: fight.ada.id,
    skill: 'Feint',
    suits,
  });
  return { ...fight, feint: strike(fight.bo, 'Feint'), judge };
}

it('adds at least 1 damage for a skill that beats the guard', () => {
  const { ada, feint } = skilled(1);
  expect(ada.move(feint, [9, 9, 6, 1, 6])).toBe('Ada hits Bo for 13');
});

it('adds nothing for a check that only ties with the guard', () => {
  const { ada, feint } = skilled(6);
  expect(ada.move(feint, [9, 9, 6, 1, 1])).toBe('Ada hits Bo for 12');
});

it('rolls no skill for an attack that misses', () => {
  const { table, ada, feint } = skilled(6);
  ada.move(feint, [1, 1, 1, 1]);

  expect(table.feed().at(-1)?.rolls).toHaveLength(2);
});

it('takes only a skill that is on the sheet and has a rank', () => {
  const { ada, bo, feint } = skilled(0);

  expect(ada.whyNot(feint).message).toBe('Feint needs at least 1 rank to help an attack.');
  expect(ada.whyNot(strike(bo, 'Luck')).reason).toBe('no_such_skill');
});

it('lets an opponent refuse a skill, which takes its damage back and bars it', () => {
  const { table, ada, bo, feint, judge } = skilled(6);
  ada.move(feint, [9, 1, 1, 1, 6]);
  expect(bo.hp).toBe(38);

  expect(table.refusal(ada.seat, judge(false)).reason).toBe('gm_only');
  table.send(bo.seat, judge(false));
  expect(bo.hp).toBe(41);

  ada.move(END_TURN);
  bo.move(END_TURN);
  expect(ada.whyNot(feint).reason).toBe('skill_refused');
  table.send(bo.seat, judge(true));
  expect(ada.move(feint, [6, 1, 1, 1, 1])).toBe('Ada hits Bo for 9');
});

it('leaves the damage once play has moved on', () => {
  const { table, ada, bo, feint, judge } = skilled(6);
  ada.move(feint, [9, 1, 1, 1, 6]);
  ada.move(END_TURN);
  table.send(bo.seat, judge(false));

  expect(bo.hp).toBe(38);
});

it('takes back a victory that a refused skill had won, with its point and the rest of the turn', () => {
  const { table, ada, bo, feint, judge } = skilled(6);
  table.send(table.host, { type: 'health.set', character: bo.id, health: 20 });
  ada.move(feint, [9, 1, 1, 1, 6]);
  expect(table.state.score).toEqual([{ side: 'Ada', wins: 1 }]);

  table.send(bo.seat, judge(false));
  expect(table.state.fight?.outcome).toBeUndefined();
  expect(table.state.score).toEqual([{ side: 'Ada', wins: 0 }]);
  expect([bo.hp, ada.isActive]).toEqual([11, true]);
});

it('leaves refusing to the GM in a campaign', () => {
  const { table, ada, bo, judge } = skilled(6, { mode: 'campaign' });

  expect(table.refusal(bo.seat, judge(false)).reason).toBe('gm_only');
  table.send(table.host, judge(false));
  expect(ada.fighter.refused).toEqual(['Feint']);
});
