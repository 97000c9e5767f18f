import { expect, it } from 'vitest';
import { TestTable } from '../../../testing/test-table.ts';
import { aym } from '../game.ts';
import { begin, duel, Player, use } from '../testing/sparring.ts';

const START = { type: 'fight.start' };
const doom = { name: 'Doom', rank: 8, cost: 2_000, kind: 'physical' } as const;
const nuke = { name: 'Nuke', kind: 'harm', amount: 99 } as const;

const throwAt = ({ id }: Player) => ({ type: 'item.use', item: 'Nuke', targets: [id] });

function lobby() {
  const table = new TestTable(aym, { gm: false, houseRules: { mode: 'chat' } });
  const [ada, bo] = [new Player(table, 'Ada'), new Player(table, 'Bo')];
  const accept = (by: Player, of: Player) =>
    table.send(by.seat, { type: 'sheet.accept', character: of.id });
  return { table, ada, bo, accept };
}

it('starts with no GM and no vote, once the opponents have accepted each sheet', () => {
  const { table, ada, bo, accept } = lobby();
  accept(ada, bo);
  expect(table.refusal(ada.seat, START).message).toBe('Still to be approved: Ada.');

  accept(bo, ada);
  table.send(ada.seat, START);
  expect(table.state.fight?.round).toBe(1);
});

it('asks again when an accepted sheet is changed', () => {
  const { table, ada, bo, accept } = lobby();
  accept(ada, bo);
  accept(bo, ada);
  table.send(bo.seat, {
    type: 'sheet.edit',
    character: bo.id,
    sheet: { ...bo.fighter.sheet, abilities: [doom] },
  });

  expect(table.refusal(bo.seat, START).message).toBe('Still to be approved: Bo.');
});

it('puts two challengers of the same name on different sides', () => {
  const { table, ada } = lobby();
  expect([ada.fighter.side, new Player(table, 'Ada').fighter.side]).toEqual(['Ada', 'Ada 2']);
});

it('plays a free-for-all until one is left', () => {
  const table = new TestTable(aym, { houseRules: { mode: 'chat' } });
  const armed = (name: string) => new Player(table, name, { inventory: [nuke] });
  const [ada, bo, cy] = [armed('Ada'), armed('Bo'), armed('Cy')];
  begin(table, [ada, bo, cy]);

  ada.move(throwAt(bo));
  expect(cy.isActive).toBe(true);
  cy.move(throwAt(ada));
  expect(table.state.score).toEqual([{ side: 'Cy', wins: 1 }]);
});

it('scores a win for the team, whose members cannot attack each other', () => {
  const table = new TestTable(aym, { houseRules: { mode: 'chat' } });
  const ada = new Player(table, 'Ada', { inventory: [nuke] }, 'Red');
  const [bo, cy] = [new Player(table, 'Bo', {}, 'Red'), new Player(table, 'Cy', {}, 'Blue')];
  begin(table, [ada, bo, cy]);

  expect(ada.whyNot(throwAt(bo)).reason).toBe('target_not_enemy');
  ada.move(throwAt(cy));
  expect(table.state.score).toEqual([{ side: 'Red', wins: 1 }]);
});

it('resets everything but the score for a rematch', () => {
  const { table, ada, bo } = duel({ abilities: [doom], inventory: [nuke] });

  for (const wins of [1, 2]) {
    expect(bo.hp).toBe(50);
    ada.move(use('Doom', bo));
    ada.move(throwAt(bo));
    expect(table.state.score).toEqual([{ side: 'Ada', wins }]);
    expect(table.actions(table.host)).toEqual([]);
    begin(table, [ada, bo]);
  }
});

it('keeps wounds but no score in a campaign, and gives an FFU-Tier ability back', () => {
  const { table, ada, bo } = duel({ abilities: [doom] }, {}, { mode: 'campaign' });
  bo.pin('defend');
  ada.move(use('Doom', bo), [10, 10, 1, 1]);
  table.send(table.host, { type: 'fight.end' });
  begin(table, [ada, bo]);
  expect(bo.hp).toBe(30);

  ada.move(use('Doom', bo), [10, 10, 1, 1]);
  table.send(table.host, { type: 'health.damage', characters: [bo.id], amount: 10 });
  expect(table.state).toMatchObject({ fight: { outcome: { winner: 'Ada' } }, score: [] });
});

function rename({ table, seat, id, fighter }: Player, name: string) {
  table.send(seat, { type: 'sheet.edit', character: id, sheet: { ...fighter.sheet, name } });
}

it('carries a lone side, its wins and its victory over to a new name', () => {
  const { table, ada, bo } = duel({ inventory: [nuke] });
  ada.move(throwAt(bo));
  rename(ada, 'Bigshot');
  rename(bo, 'Bigshot');
  table.reload();

  expect([ada.fighter.side, bo.fighter.side]).toEqual(['Bigshot', 'Bigshot 2']);
  expect(table.state).toMatchObject({
    score: [{ side: 'Bigshot', wins: 1 }],
    fight: { outcome: { winner: 'Bigshot' } },
  });
});

it('takes a change of team between battles, and keeps that team through a new name', () => {
  const { table, ada, bo } = duel({ inventory: [nuke] });
  ada.move(throwAt(bo));
  table.send(ada.seat, { type: 'combatants.set', characters: [ada.id], to: { side: 'Red' } });
  rename(ada, 'Bigshot');

  expect(ada.fighter.side).toBe('Red');
  expect(table.state.score).toEqual([{ side: 'Bigshot', wins: 1 }]);
});
