import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from './testing/example-fight.ts';

it('tells the GM what a banded foe gained by healing, and the table only what was paid for', () => {
  const fight = duel();
  fight.rule({ type: 'health.set', character: fight.id('Knight'), health: 96 });
  const told = fight.move('Vex', 'vitality.heal', { target: fight.id('Knight'), points: 10 });
  expect(told?.text).toBe('Vex heals Knight for up to 10');
  expect(fight.feed(fight.host).findLast(({ impacts }) => impacts)).toMatchObject({
    text: 'Vex heals Knight for 4',
    impacts: { [fight.id('Knight')]: 4 },
  });
});

it('says what mana was changed from and to, but only to those who see the pool', () => {
  const fight = duel();
  fight.rule({ type: 'mana.set', character: fight.id('Vex'), mana: 70 });
  fight.rule({ type: 'mana.set', character: fight.id('Knight'), mana: 9 });
  const changesSeenBy = (seat: string) =>
    fight.feed(seat).flatMap(({ text }) => (text.includes('mana is changed') ? text : []));

  expect(changesSeenBy(fight.seatOf('Vex'))).toEqual(["Vex's mana is changed from 100 to 70"]);
  expect(changesSeenBy(fight.host).at(-1)).toBe("Knight's mana is changed from 100 to 9");
});

describe('a rest', () => {
  const camp = () => new ExampleFight({ Vex: {}, Ilse: {} }, {});

  it('says who recovered what', () => {
    const table = camp();
    table.rule({ type: 'health.set', character: table.id('Vex'), health: 88 });
    table.rule({ type: 'mana.set', character: table.id('Vex'), mana: 70 });
    expect(table.rule({ type: 'rest.take', vitality: true })[0]).toMatchObject({
      text: 'The party rests, and recovers its Mana and Vitality',
      detail: ['Vex recovers 30 Mana and 12 Vitality'],
    });
  });

  it('claims nothing for a party that lacked nothing', () => {
    const [entry] = camp().rule({ type: 'rest.take', vitality: true });
    expect(entry?.text).toBe('The party rests, with nothing to recover');
  });
});
