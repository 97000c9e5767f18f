import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/index.ts';
import { aym } from '../game.ts';
import { duel, Player } from '../testing/sparring.ts';

const change = (table, rules: object) => table.send(table.host, { type: 'rules.change', rules });
const hurt = (table, { id }: Player, health: number) =>
  table.send(table.host, { type: 'health.set', character: id, health });

describe('a change to the kind of game', () => {
  it('makes one party of those who fought a chat battle, with the loser back up', () => {
    const { table, ada, bo } = duel();
    hurt(table, bo, 8);
    expect(change(table, { mode: 'campaign' }).map(({ text }) => text)).toEqual([
      'House rules changed. Kind of game: Campaign.',
      'Everybody starts afresh, at full HP',
      'Ada and Bo change sides: Party',
    ]);
    expect([ada.fighter.side, bo.fighter.side]).toEqual(['Party', 'Party']);
    expect([bo.hp, bo.fighter.down, table.state.fight]).toEqual([50, undefined, null]);
  });

  it('tells those who vote on it what it does to wounds and sides', () => {
    const table = new TestTable(aym, { gm: false });
    const [asked] = table.send(table.join('Ada'), {
      type: 'rules.change',
      rules: { mode: 'chat' },
    });
    expect(asked.detail).toEqual([expect.stringMatching(/full HP, and joins or splits the party/)]);
  });

  it('makes opponents of a party that has nobody else to fight', () => {
    const table = new TestTable(aym);
    const [ada, bo] = [new Player(table, 'Ada'), new Player(table, 'Bo')];
    hurt(table, bo, 5);
    change(table, { mode: 'chat' });
    expect([ada.fighter.side, bo.fighter.side, bo.hp]).toEqual(['Ada', 'Bo', 50]);
  });

  it('keeps a party together against its foes, and raises none that have fallen', () => {
    const table = new TestTable(aym);
    const [ada, bo] = [new Player(table, 'Ada'), new Player(table, 'Bo')];
    const sheet = { name: 'Imp', role: 'caster' };
    table.send(table.host, { type: 'foes.add', foes: [{ sheet, count: 2 }] });
    table.send(table.host, { type: 'health.set', character: 'c4', health: 0 });

    change(table, { mode: 'chat' });
    expect([ada.fighter.side, bo.fighter.side]).toEqual(['Party', 'Party']);
    expect(Object.values(table.state.characters).map(({ name }) => name)).toEqual([
      'Ada',
      'Bo',
      'Imp',
    ]);
  });
});

it('starts afresh for first blood in a chat battle, and keeps the teams and the score', () => {
  const { table, bo } = duel();
  hurt(table, bo, 8);
  change(table, { firstBlood: true });
  expect([bo.hp, bo.fighter.side, table.state.score]).toEqual([
    50,
    'Bo',
    [{ side: 'Ada', wins: 1 }],
  ]);
});

it('keeps the wounds of a campaign through any other change', () => {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada');
  hurt(table, ada, 5);
  change(table, { firstBlood: true, oneAttack: true, budget: 200, approveSheets: true });
  expect(ada.hp).toBe(5);
});
