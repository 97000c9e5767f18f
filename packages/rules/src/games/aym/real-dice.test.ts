import { expect, it } from 'vitest';
import { TestTable } from '../../testing/test-table.ts';
import { aym } from './game.ts';
import { duel, Player, strike } from './testing/sparring.ts';

const ALLOW = { type: 'table.agree', physicalDice: true };
const ones = (count: number) => Array<number>(count).fill(1);

it.each([
  { dice: [100, 2], typed: 100, marks: [true, undefined] },
  { dice: [60, 60], typed: 60, marks: [true, undefined] },
  { dice: [101, 2], typed: 0, marks: [undefined, undefined] },
  { dice: [50, 50], typed: 100, marks: [true, true] },
])('has the table roll from the pool that passes 100 dice: $dice', ({ dice, typed, marks }) => {
  const [physAtk, physDef] = dice.map((count) => count * 10 - 20);
  const { table, ada, bo } = duel({ bought: { physAtk } }, { bought: { physDef } });
  table.send(table.host, ALLOW);
  bo.pin('defend');

  const [entry] = table.send(ada.seat, { ...strike(bo), by: ada.id, faces: ones(typed) });
  expect(entry.rolls.map((roll) => roll.typed)).toEqual(marks);
});

it('tells a defender whose dice are wanted', () => {
  const { table, ada, bo } = duel();
  table.send(table.host, ALLOW);
  bo.pin('ask');
  ada.move(strike(bo));

  const choice = { type: 'stance.choose', prompt: table.state.prompts[0].id, stance: 'dodge' };
  expect(table.refusal(bo.seat, { ...choice, faces: [] })).toMatchObject({
    message: "Roll 2d10 for Ada's Attack.",
    need: { who: 'Ada', label: 'Attack' },
  });
  expect(table.refusal(bo.seat, { ...choice, faces: [9, 6] }).need?.who).toBe('Bo');
});

it('names a foe who is about to come out of hiding to the GM alone', () => {
  const table = new TestTable(aym);
  const ada = new Player(table, 'Ada', { inventory: [{ name: 'Nuke', kind: 'harm', amount: 99 }] });
  const add = (name: string, secrets = {}, dice?: number[]) =>
    table.send(
      table.host,
      {
        type: 'foes.add',
        foes: [{ sheet: { name, role: 'caster' }, ...secrets }],
      },
      { dice },
    );
  add('Bait');
  const bait = { id: Object.keys(table.state.characters)[1] };
  table.send(table.host, { type: 'sheet.approve', character: ada.id });
  table.send(table.host, { type: 'fight.start' }, { dice: [9, 1] });
  add('Lurker', { hidden: true }, [9]);
  table.send(table.host, ALLOW);

  // An equal initiative makes the two roll off as soon as the bait has fallen.
  const nuke = { type: 'item.use', by: ada.id, item: 'Nuke', targets: [bait.id] };
  const asked = (seat: string) =>
    [[], [1]].map((faces) => table.refusal(seat, { ...nuke, faces }).need?.who);
  expect(asked(table.host)).toContain('Lurker');
  expect(asked(ada.seat)).toEqual(
    asked(table.host).map((who) => (who === 'Ada' ? who : undefined)),
  );
});
