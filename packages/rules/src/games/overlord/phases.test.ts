import { describe, expect, it } from 'vitest';
import { generateFoe } from './roster/generator.ts';
import { ExampleFight } from './testing/example-fight.ts';

const bat = generateFoe({ name: 'Bat', level: 100, archetype: 'skirmisher' });
const slow = { ...bat.stats, hp: 90, physDef: 70, evasion: 0, special: 0 };
const count = { ...bat, name: 'Count', boss: true, stats: slow };
const phase = {
  at: 90,
  line: 'Fly!',
  sheet: { ...count, name: 'Beast', stats: { ...slow, hp: 0, physAtk: 1 } },
  reinforcements: [{ sheet: { ...bat, stats: { ...slow, evasion: 60 } } }],
};

/** Vex acts first, then any bat, then the Count, who has 100 Vitality. A hit does its dice. */
function crypt(group = {}) {
  const fight = new ExampleFight({ Vex: {} }, {});
  fight.rule({ type: 'foes.add', foes: [{ sheet: { ...count, phases: [phase] }, ...group }] });
  return fight.start();
}
const soak = (fight, name) =>
  fight.amend(name, {
    class: 'Job Others',
    slot: 'defence',
    direction: 'raise',
    of: fight.id(name),
  });
const standing = (fight) => fight.feed().flatMap(({ text, voided }) => (voided ? [] : [text]));

describe('a phase that a blow set off', () => {
  it('changes the sheet, and leaves Vitality as it was', () => {
    const fight = crypt();
    fight.attack('Vex', 'Count', [60, 6, 6]);
    expect([fight.vitality('Beast'), fight.fighter('Beast').sheet.stats.physAtk]).toEqual([88, 1]);
    expect(fight.active).toBe('Bat');
  });

  it('is taken back by an amendment, with its reinforcements, their turn and its lines', () => {
    const fight = crypt();
    fight.attack('Vex', 'Count', [60, 6, 6]);
    soak(fight, 'Beast');

    expect([fight.order, fight.active]).toEqual([['Vex', 'Count'], 'Count']);
    expect(fight.fighter('Count').sheet.phases).toHaveLength(1);
    expect(standing(fight).filter((text) => /Fly!|Bat/.test(text))).toEqual([]);
    expect(standing(fight)).toContain('Count is back in phase 1');
  });

  it('stays through an amendment that leaves the boss below its share', () => {
    const fight = crypt();
    fight.attack('Vex', 'Count', [60, 10, 10]);
    const called = fight.id('Bat');
    soak(fight, 'Beast');
    expect([fight.vitality('Beast'), fight.id('Bat')]).toEqual([87, called]);
  });

  it('is not taken back by an amendment of a later blow, after healing', () => {
    const fight = crypt();
    fight.attack('Vex', 'Count', [60, 6, 6]);
    fight.rule({ type: 'health.heal', characters: [fight.id('Beast')], amount: 50 });
    fight.pass('Bat', 'Beast');
    fight.attack('Vex', 'Beast', [60, 6, 6]);
    soak(fight, 'Beast');
    expect(fight.order).toEqual(['Vex', 'Bat', 'Beast']);
  });

  it('takes its line with it when that is taken out', () => {
    const fight = crypt({ count: 2 });
    fight.attack('Vex', 'Count', [60, 6, 6]);
    const entry = fight.feed().find(({ text }) => text.includes('Fly!'));
    fight.rule({ type: 'entry.remove', entry: entry.id });
    expect(JSON.stringify([fight.rows, fight.state, fight.feed()])).not.toContain('Fly!');
  });
});

it('begins a phase when an amendment reaches it, and gives its reinforcement the next turn', () => {
  const fight = crypt();
  fight.attack('Vex', 'Count', [60, 2, 2]);
  expect(fight.active).toBe('Count');

  fight.amend('Vex', { class: 'Job Others', slot: 'damageStat', direction: 'raise' });
  expect([fight.order, fight.active]).toEqual([['Vex', 'Bat', 'Beast'], 'Bat']);
});

it('begins the phase of a boss whom an amendment saves from a killing blow', () => {
  const fight = crypt();
  fight.rule({
    type: 'sheet.edit',
    character: fight.id('Count'),
    sheet: { ...count, stats: { ...slow, hp: 5 }, phases: [phase] },
  });
  fight.attack('Vex', 'Count', [60, 8, 8]);
  expect(fight.state.fight.outcome).toEqual({ winner: 'Party' });

  soak(fight, 'Count');
  expect([fight.vitality('Beast'), fight.active]).toEqual([6, 'Bat']);
});

it('begins the phase of each copy that an area attack reaches', () => {
  const fight = crypt({ count: 2 });
  fight.send(
    fight.seatOf('Vex'),
    {
      type: 'attack.make',
      by: fight.id('Vex'),
      stat: 'physAtk',
      reach: 'all',
    },
    { dice: [60, 6, 6, 1, 2] },
  );
  expect(fight.order.toSorted()).toEqual(['Bat', 'Bat 2', 'Beast', 'Beast 2', 'Vex']);
});

it('tells only the GM how the sheet of a foe with secret numbers changes', () => {
  const fight = crypt();
  fight.attack('Vex', 'Count', [60, 6, 6]);
  const detail = (seat) => fight.feed(seat).find(({ text }) => text.includes('Fly!')).detail;
  expect(detail(fight.host)).toContain('Phys Atk: 100 → 1');
  expect(detail(fight.seatOf('Vex'))).toBeUndefined();
});
