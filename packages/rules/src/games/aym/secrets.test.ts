import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TestTable } from '../../testing/test-table.ts';
import { aym } from './game.ts';
import { begin, END_TURN, Player, strike } from './testing/sparring.ts';

const skills = [{ name: 'Bulk', stat: 'hp', ranks: 3 }];

function against(foe: object, bought: object) {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada', { bought: { hp: 980 } });
  const sheet = { name: 'Ogre', role: 'front-lines', bought, skills };
  table.send(table.host, { type: 'foes.add', foes: [{ sheet, ...foe }] });
  const ogre = { id: Object.keys(table.state.characters).at(-1) ?? '' };
  return { table, ada, ogre };
}

function expectSameBytes(play: (points: number) => string) {
  const points = fc.integer({ min: 100, max: 400 }).map((dice) => dice * 10);
  fc.assert(
    fc.property(points, points, (a, b) => void expect(play(a)).toBe(play(b))),
    { seed: 1, numRuns: 5 },
  );
}

it("shows nothing of a banded foe's HP, even through a check on it", () => {
  expectSameBytes((hp) => {
    const { table, ada, ogre } = against({}, { hp });
    begin(table, [ada, ogre]);
    ada.move(strike(ogre), [9, 9, 1, 1]);
    table.send(table.host, { type: 'check.skill', by: ogre.id, skill: 'Bulk' });
    table.send(table.host, { type: 'points.award', characters: [ogre.id], amount: hp });
    return table.bytes(ada.seat) + table.bytes();
  });
});

it("shows nothing of a veiled foe's pools while an attack of its waits for an answer", () => {
  expectSameBytes((physAtk) => {
    const { table, ada, ogre } = against({ veiled: true }, { physAtk });
    begin(table, [ogre, ada]);
    ada.pin('ask');
    table.send(table.host, { ...strike(ada, 'Bulk'), by: ogre.id });
    return table.bytes(ada.seat) + table.bytes();
  });
});

it('shows nothing of what a hidden foe is or does', () => {
  expectSameBytes((hp) => {
    const { table, ada, ogre } = against({ hidden: true }, { hp });
    table.send(table.host, { type: 'check.stat', by: ogre.id, stat: 'hp' });
    table.send(table.host, {
      type: 'stance.pin',
      character: ogre.id,
      habit: hp % 20 ? 'dodge' : 'defend',
    });
    return table.bytes(ada.seat) + table.bytes();
  });
});

it('gives players only their own rolls and arithmetic against a veiled foe', () => {
  const { table, ada, ogre } = against({ veiled: true }, { hp: 100 });
  begin(table, [ada, ogre]);
  ada.move(strike(ogre), [6, 1, 9, 9]);

  expect(table.feed(ada.seat).at(-1)).toMatchObject({
    text: 'Ada misses Ogre',
    detail: ['The physical attack scores 6'],
    rolls: [{ label: 'Attack' }],
  });
  expect(table.feed(table.host).at(-1)?.rolls).toHaveLength(2);
});

it('refuses a hidden target in the words for one that does not exist', () => {
  const { table, ada, ogre } = against({ hidden: true }, {});
  const bo = new Player(table, 'Bo', {}, 'Rivals');
  begin(table, [bo, ada]);
  bo.move(END_TURN);

  expect(ada.whyNot(strike(ogre))).toEqual(ada.whyNot(strike({ id: 'nobody' })));
});
