import { expect, it } from 'vitest';
import { totalsOf } from '../../record/index.ts';
import { TestTable } from '../../testing/index.ts';
import { aym } from './game.ts';
import { duel, Player, strike } from './testing/sparring.ts';

const feinter = { skills: [{ name: 'Feint', stat: 'speed', ranks: 6 }] };
const refusal = ({ id }) => ({ type: 'skill.judge', character: id, skill: 'Feint', suits: false });

it('takes a victory out of the record with the skill that won it, and gives back what it took', () => {
  const { table, ada, bo } = duel(feinter, {}, { mode: 'campaign' });
  bo.pin('defend');
  table.send(table.host, { type: 'health.set', character: bo.id, health: 10 });
  ada.move(strike(bo, 'Feint'), [9, 1, 1, 1, 6]);
  table.send(table.host, refusal(ada));

  expect(bo.hp).toBe(1);
  expect(table.feed().slice(-3)).toMatchObject([
    { mark: 'fall', amended: true, impacts: { [bo.id]: -10 } },
    { mark: 'end', voided: true },
    { amends: true, revises: true, impacts: { [bo.id]: 1 } },
  ]);
  expect(totalsOf(table.feed()).get(ada.id)?.dealt).toBe(9);
});

it('tells the table that a veiled foe’s damage came back, without naming its skill', () => {
  const table = new TestTable(aym, { houseRules: { mode: 'campaign' } });
  const bo = new Player(table, 'Bo');
  const sheet = { name: 'Shade', role: 'front-lines', ...feinter };
  table.send(table.host, { type: 'foes.add', foes: [{ sheet, veiled: true }] });
  const shade = { id: Object.keys(table.state.characters).at(-1) };
  table.send(table.host, { type: 'sheet.approve', character: bo.id });
  table.send(table.host, { type: 'fight.start' });
  table.send(table.host, { type: 'turn.reorder', order: [shade.id, bo.id] });
  bo.pin('defend');
  table.send(table.host, { ...strike(bo, 'Feint'), by: shade.id }, { dice: [9, 1, 1, 1, 6] });
  table.send(table.host, refusal(shade));

  expect(table.feed().at(-1)).toMatchObject({
    text: 'Some of the damage from Shade is taken back',
    impacts: { [bo.id]: 3 },
  });
  expect(totalsOf(table.feed()).get(bo.id)?.taken).toBe(50 - bo.hp);
  expect(table.bytes(bo.seat)).not.toContain('Feint');
});
