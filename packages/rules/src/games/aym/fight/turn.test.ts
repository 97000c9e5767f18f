import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/test-table.ts';
import { aym } from '../game.ts';
import { begin, duel, END_TURN, Player, strike, use } from '../testing/sparring.ts';

const jab = { name: 'Jab', rank: 1, cost: 10, kind: 'physical', reach: 'melee' } as const;
const mend = { name: 'Mend', rank: 1, cost: 10, kind: 'aid', healing: 15 } as const;
const potion = { name: 'Potion', kind: 'heal', amount: 10 } as const;
const bomb = { name: 'Bomb', kind: 'harm', amount: 12 } as const;
const campaign = { mode: 'campaign' } as const;
const stalwart = { bought: { hp: 980 } };

const step = (to: string) => ({ type: 'position.change', to });
const item = (item: string, { id }: { id: string }) => ({ type: 'item.use', item, targets: [id] });

describe('initiative', () => {
  it('is refused past a million dice at once', () => {
    const table = new TestTable(aym);
    const sheet = { name: 'Comet', role: 'caster', bought: { speed: 499_990 } };
    const comets = (count: number) => ({ type: 'foes.add', foes: [{ sheet, count }] });
    expect(table.refusal(table.host, comets(21)).reason).toBe('roll_too_large');

    table.send(table.host, comets(20));
    table.send(table.host, comets(1));
    expect(table.refusal(table.host, { type: 'fight.start' }).message).toBe(
      'That is 1,050,000 Speed dice to roll at once; the limit is 1,000,000.',
    );
  });

  it('is rolled again on a tie, and holds for the whole fight', () => {
    const table = new TestTable(aym, { houseRules: { mode: 'chat' } });
    const [ada, bo] = [new Player(table, 'Ada'), new Player(table, 'Bo')];
    for (const { id } of [ada, bo])
      table.send(table.host, { type: 'sheet.approve', character: id });
    table.send(table.host, { type: 'fight.start' }, { dice: [4, 4, 2, 2, 1, 9] });

    bo.move(END_TURN);
    ada.move(END_TURN);
    expect(table.state.fight).toMatchObject({ round: 2, order: [bo.id, ada.id] });
    expect(table.feed().flatMap(({ rolls = [] }) => rolls)).toHaveLength(6);
  });
});

describe('a turn', () => {
  it('holds one Basic and one Special action, and ends when both are used', () => {
    const { ada, bo } = duel({ abilities: [jab], inventory: [potion] }, stalwart);
    ada.move(strike(bo));

    expect(ada.whyNot(strike(bo)).reason).toBe('action_used');
    expect(ada.whyNot(item('Potion', ada)).reason).toBe('action_used');
    ada.move(use('Jab', bo));
    expect(bo.isActive).toBe(true);
  });

  it('gives both actions back in the next round', () => {
    const { ada, bo } = duel({ abilities: [jab] }, stalwart);
    ada.move(use('Jab', bo));
    expect(ada.whyNot(use('Jab', bo)).reason).toBe('action_used');
    ada.move(END_TURN);
    bo.move(END_TURN);

    expect(ada.move(use('Jab', bo))).toContain('Jab');
  });

  it('belongs to one character', () => {
    const { ada, bo } = duel();
    expect(bo.whyNot(strike(ada)).reason).toBe('not_your_turn');
  });

  it('can be limited to one attack, which leaves the other action for something else', () => {
    const { ada, bo } = duel({ abilities: [jab, mend] }, stalwart, { oneAttack: true });
    ada.move(strike(bo));

    expect(ada.whyNot(use('Jab', bo)).reason).toBe('already_attacked');
    expect(ada.move(use('Mend', ada))).toBe('Ada uses Mend, healing nothing');
  });
});

describe('Advance and Retreat', () => {
  it('have no place in a chat battle', () => {
    expect(duel().ada.whyNot(step('far')).reason).toBe('campaign_only');
  });

  it('happen once in a turn', () => {
    const { ada } = duel({ inventory: [potion] }, {}, campaign);

    expect(ada.whyNot(step('near')).reason).toBe('no_change');
    expect(ada.move(step('far'))).toBe('Ada retreats');
    expect(ada.whyNot(step('near')).reason).toBe('already_moved');
  });

  it('keep melee for those who are both near', () => {
    const { ada, bo } = duel({ abilities: [{ ...jab, reach: 'ranged' }] }, {}, campaign);
    ada.move(step('far'));

    expect(ada.whyNot(strike(bo)).reason).toBe('out_of_reach');
    ada.move(use('Jab', bo));
    expect(bo.whyNot(strike(ada)).reason).toBe('out_of_reach');
  });

  it('start every fight near', () => {
    const { table, ada } = duel({}, {}, campaign);
    ada.move(step('far'));
    table.send(table.host, { type: 'fight.end' });

    expect(ada.fighter.far).toBeUndefined();
  });
});

describe('an item', () => {
  it('harms by the amount written on it, without a roll, and is used up', () => {
    const { ada, bo } = duel({ inventory: [bomb] });

    expect(ada.move(item('Bomb', bo))).toBe('Ada uses Bomb on Bo, for 12 damage');
    expect(bo.hp).toBe(38);
    bo.move(END_TURN);
    expect(ada.whyNot(item('Bomb', bo)).reason).toBe('item_used_up');
  });

  it('heals no further than the maximum, and only allies', () => {
    const { table, ada, bo } = duel({ inventory: [potion] });
    table.send(table.host, { type: 'health.damage', characters: [ada.id], amount: 4 });

    expect(ada.whyNot(item('Potion', bo)).reason).toBe('target_not_ally');
    ada.move(item('Potion', ada));
    expect(ada.hp).toBe(50);
  });

  it('stays used in a campaign, where it can also heal between fights', () => {
    const { table, ada, bo } = duel({ inventory: [{ ...potion, count: 2 }, bomb] }, {}, campaign);
    table.send(table.host, { type: 'health.damage', characters: [ada.id], amount: 30 });
    ada.move(item('Potion', ada));
    table.send(table.host, { type: 'fight.end' });
    ada.move(item('Potion', ada));

    expect(ada.hp).toBe(40);
    expect(ada.whyNot(item('Potion', ada)).reason).toBe('item_used_up');
    expect(ada.whyNot(item('Bomb', bo)).reason).toBe('no_fight');
  });
});

describe('an aid', () => {
  function party(mode: string) {
    const table = new TestTable(aym, { houseRules: { mode } });
    const ada = new Player(table, 'Ada', { abilities: [mend] }, 'Us');
    const cy = new Player(table, 'Cy', {}, 'Us');
    begin(table, [ada, cy, new Player(table, 'Bo', {}, 'Them')]);
    table.send(table.host, { type: 'health.damage', characters: [cy.id], amount: 99 });
    return { ada, cy };
  }

  it('gets the defeated up in a campaign', () => {
    const { ada, cy } = party('campaign');
    ada.move(use('Mend', cy));

    expect([cy.hp, cy.fighter.down]).toEqual([15, undefined]);
  });

  it('cannot bring back the beaten in a chat battle', () => {
    const { ada, cy } = party('chat');
    expect(ada.whyNot(use('Mend', cy)).reason).toBe('character_down');
  });
});
