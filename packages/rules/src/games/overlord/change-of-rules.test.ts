import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from './testing/example-fight.ts';

/** Vex, with 65 Vitality in all, is left with this much between fights. */
function wounded(health: number, rules = {}) {
  const table = new ExampleFight({ Vex: { hp: 55 } }, { Knight: {} }, rules);
  table.rule({ type: 'health.set', character: table.id('Vex'), health });
  return table;
}

const change = (table: ExampleFight, rules: object) => table.rule({ type: 'rules.change', rules });

describe('a change to Short Vitality', () => {
  it('keeps the share of Vitality, both ways, and says so', () => {
    const table = wounded(40, { death: 'hardcore' });
    expect(change(table, { shortVitality: true })[1]).toMatchObject({
      text: 'Vex keeps the same share of health',
      detail: ['Vex: from 40 of 65 to 13 of 21'],
    });
    table.start();
    expect([table.vitality('Vex'), table.fighter('Vex').down]).toEqual([13, undefined]);

    table.rule({ type: 'fight.end' });
    change(table, { shortVitality: false });
    expect(table.vitality('Vex')).toBe(40);
  });

  it('fells nobody by rounding', () => {
    const table = wounded(1);
    change(table, { shortVitality: true });
    expect([table.vitality('Vex'), table.fighter('Vex').down]).toEqual([1, undefined]);
  });

  it('leaves the dead dead', () => {
    const table = wounded(0, { death: 'hardcore', shortVitality: true });
    change(table, { shortVitality: false });
    expect([table.vitality('Vex'), table.fighter('Vex').down]).toEqual([0, true]);
  });

  it('tells only the GM what it does to a banded foe', () => {
    const [slight, slighter] = [90, 95].map((health) => {
      const table = wounded(65);
      table.rule({ type: 'health.set', character: table.id('Knight'), health });
      change(table, { shortVitality: true });
      return table;
    });
    expect([slight.vitality('Knight'), slighter.vitality('Knight')]).toEqual([25, 27]);
    expect(slight.bytes()).toBe(slighter.bytes());
  });

  it('is undone in one step', () => {
    const table = wounded(40);
    change(table, { shortVitality: true });
    table.rule({ type: 'rewind.undo' });
    expect([table.state.rules.shortVitality, table.vitality('Vex')]).toEqual([false, 40]);
  });
});

it('wakes the knocked out for a change to Hardcore, which so kills nobody', () => {
  const table = wounded(0);
  const [, woken] = change(table, { death: 'hardcore', shortVitality: true }).slice(1);
  expect(woken?.text).toBe('Vex comes round, before 0 Vitality means death');
  expect([table.vitality('Vex'), table.fighter('Vex').down]).toEqual([1, undefined]);
});

it('lets the winning blow stand, which new rules would work out differently', () => {
  const fight = duel({}, { hp: 0, evasion: 0, special: 0 });
  fight.attack('Vex', 'Knight', [60, 10, 10]);
  change(fight, { hitsAlwaysHurt: true });
  expect([fight.state.last, fight.state.fight?.outcome]).toEqual([undefined, { winner: 'Party' }]);
});

it('keeps the share of a wounded foe that is made a minion, and of one that stops being one', () => {
  const fight = duel({}, { hp: 55 });
  const { id: character, sheet } = fight.fighter('Knight');
  fight.rule({ type: 'health.set', character, health: 40 });

  fight.rule({ type: 'sheet.edit', character, sheet: { ...sheet, minion: true } });
  expect(fight.vitality('Knight')).toBe(13);
  fight.rule({ type: 'sheet.edit', character, sheet });
  expect(fight.vitality('Knight')).toBe(40);
});
