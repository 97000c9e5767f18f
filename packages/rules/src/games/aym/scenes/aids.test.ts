import { describe, expect, it } from 'vitest';
import { roundsLeft } from '../../../encounter/index.ts';
import { TestTable } from '../../../testing/index.ts';
import { aym } from '../game.ts';
import { begin, duel, END_TURN, Player, use } from '../testing/sparring.ts';

const potion = { name: 'Potion', kind: 'heal', amount: 10, count: 3 } as const;
const mend = { name: 'Mend', rank: 2, cost: 0, kind: 'aid', healing: 10, targets: 3 } as const;
const haste = { name: 'Hasted', rounds: 2, stat: 'speed', dice: 1 } as const;
const quicken = { name: 'Quicken', rank: 2, cost: 0, kind: 'aid', condition: haste } as const;

function camp() {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada', { inventory: [potion], abilities: [mend, quicken] });
  const rule = (command) => table.send(table.host, command);
  const hurt = (character: string, health: number) =>
    rule({ type: 'health.set', character, health });
  const aid = (ability: string, targets: string[], intent = '') =>
    rule({ type: 'ability.attempt', character: ada.id, ability, targets, intent })[0];
  return { table, ada, rule, hurt, aid };
}

describe('a cure', () => {
  it.each([
    [30, 'Ada uses Potion, healing 10', { c1: 10 }],
    [46, 'Ada uses Potion, healing 4', { c1: 4 }],
    [50, 'Ada uses Potion, healing nothing', {}],
  ])('at %i of 50 reports what was gained', (health, text, impacts) => {
    const { table, ada, hurt } = camp();
    hurt(ada.id, health);
    expect(ada.move({ type: 'item.use', item: 'Potion', targets: [ada.id] })).toBe(text);
    expect(table.feed().at(-1)?.impacts).toEqual(impacts);
  });

  it('for several says what each gained, and what it was for', () => {
    const { table, ada, hurt, aid } = camp();
    const bo = new Player(table, 'Bo');
    hurt(ada.id, 47);
    hurt(bo.id, 5);
    expect(aid('Mend', [ada.id, bo.id], 'Bind the bites')?.text).toBe(
      'Ada uses Mend on Ada and Bo, healing Ada for 3 and Bo for 10: Bind the bites',
    );
  });

  it('tells only the GM what a banded ally gained', () => {
    const [near, nearer] = [44, 48].map((health) => {
      const { table, ada, rule, hurt } = camp();
      const sheet = { name: 'Guide', role: 'front-lines', bought: { hp: 30 } };
      rule({ type: 'foes.add', foes: [{ sheet, side: 'Party' }] });
      hurt('c2', health);
      ada.move({ type: 'item.use', item: 'Potion', targets: ['c2'] });
      return table;
    });
    expect(near.feed().at(-1)?.text).toBe('Ada uses Potion on Guide, healing up to 10');
    expect(near.feed(near.host).at(-1)?.text).toBe('Ada uses Potion on Guide, healing 6');
    expect(near.bytes()).toBe(nearer.bytes());
  });

  it.each([
    [48, "Ada's Leech hits Bo for 20. Ada recovers 2"],
    [50, "Ada's Leech hits Bo for 20"],
  ])('by an attack, at %i of 50, reports what was gained', (health, text) => {
    const leech = { name: 'Leech', rank: 2, cost: 0, kind: 'physical', healing: 5 } as const;
    const { table, ada, bo } = duel({ abilities: [leech] });
    table.send(table.host, { type: 'health.set', character: ada.id, health });
    bo.pin('defend');
    expect(ada.move(use('Leech', bo), [10, 10, 1, 1])).toBe(text);
  });
});

it.each(['an aid', 'the GM'])(
  'keeps a condition from %s after a victory for the next fight',
  (giver) => {
    const { table, ada, rule, hurt, aid } = camp();
    const bo = new Player(table, 'Bo', {}, 'Bandits');
    const left = () => ada.fighter.conditions.map((each) => roundsLeft(table.state, each));
    const playRound = () => [ada, bo].forEach((player) => player.move(END_TURN));

    begin(table, [ada, bo]);
    playRound();
    playRound();
    hurt(bo.id, 0);
    if (giver === 'an aid') aid('Quicken', [ada.id]);
    else rule({ type: 'condition.add', characters: [ada.id], name: 'Hasted', rounds: 2 });
    expect(left()).toEqual([2]);

    hurt(bo.id, 50);
    begin(table, [ada, bo]);
    expect(left()).toEqual([2]);
    playRound();
    expect(left()).toEqual([1]);
    playRound();
    expect(left()).toEqual([]);
  },
);
