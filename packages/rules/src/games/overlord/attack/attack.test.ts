import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from '../testing/example-fight.ts';

const threeFoes = (vex = {}) =>
  new ExampleFight({ Vex: vex }, { Ant: {}, Bat: { physDef: 30 }, Cat: {}, Dog: {} }).start();

describe('the worked examples', () => {
  it('avoids Mag Atk 90 at 5 degrees with a 16 against Evasion 70', () => {
    const fight = duel({ magAtk: 90 }, { evasion: 70, special: 0, magDef: 69 });
    expect(fight.attack('Vex', 'Knight', [33, 16], { stat: 'magAtk' })).toMatchObject({
      text: "Knight dodges Vex's attack",
      detail: ['Mag Atk 90, rolled 33: 5 degrees', 'Evasion 70 - 50, rolled 16: avoided'],
    });
    expect(fight.vitality('Knight')).toBe(100);
  });

  it('rolls nothing for an Evasion lowered to −40, and deals 13 + 8 − 7', () => {
    const fight = duel({ physAtk: 88 }, { evasion: 40, physDef: 70 });
    const entry = fight.attack('Vex', 'Knight', [6, 6, 7]);
    expect(entry).toMatchObject({
      text: 'Vex hits Knight for 14',
      impacts: { [fight.id('Knight')]: -14 },
      detail: [
        'Phys Atk 88, rolled 6: 8 degrees',
        'Evasion 40 - 80: no chance',
        'Damage 13 + 8 - 7 = 14',
      ],
    });
    expect(entry?.rolls?.map(({ label }) => label)).toEqual(['Attack', 'Damage']);
    expect(fight.vitality('Knight')).toBe(86);
  });

  it('misses with a roll equal to the stat', () => {
    expect(duel({ physAtk: 70 }).attack('Vex', 'Knight', [70])?.text).toBe('Vex misses Knight');
  });

  it('charges 10 mana for a Special attack at Special 95, which meets Evasion and Phys Def', () => {
    const fight = duel({ special: 95 }, { evasion: 30, physDef: 20, magDef: 90 });
    fight.attack('Vex', 'Knight', [90, 30, 5, 5], { stat: 'special' });
    expect([fight.mana('Vex'), fight.vitality('Knight')]).toEqual([90, 100 - (10 + 9 - 2)]);
  });
});

describe('an attack', () => {
  it('meets Mag Def if it is magical', () => {
    const fight = duel({}, { evasion: 0, physDef: 90, magDef: 11 });
    fight.attack('Vex', 'Knight', [50, 1, 1], { stat: 'magAtk' });
    expect(fight.vitality('Knight')).toBe(100 - (2 + 7 - 2));
  });

  it('that cannot be dodged meets a Resistance that degrees do not lower', () => {
    const entry = duel().attack('Vex', 'Knight', [1, 59], { avoid: 'resistance' });
    expect(entry?.text).toBe("Knight resists Vex's attack");
  });

  it('lowers Resistance too, by the switch', () => {
    const fight = duel({}, {}, { degreesLowerResistance: true });
    const entry = fight.attack('Vex', 'Knight', [60, 59, 5, 5], { avoid: 'resistance' });
    expect(entry?.text).toBe('Vex hits Knight for 10');
  });

  it.each([
    [false, 100],
    [true, 99],
  ])('never heals through a high defence (every hit hurts: %s)', (hitsAlwaysHurt, left) => {
    const fight = duel({}, { evasion: 0, physDef: 200 }, { hitsAlwaysHurt });
    fight.attack('Vex', 'Knight', [50, 1, 1]);
    expect(fight.vitality('Knight')).toBe(left);
  });

  it('is refused out of turn, on an ally and without a target', () => {
    const fight = new ExampleFight({ Vex: {}, Ilse: {} }, { Knight: {} }).start();
    const on = (...names: string[]) => ({
      stat: 'physAtk',
      targets: names.map((name) => fight.id(name)),
    });
    expect(fight.whyNot('Ilse', 'attack.make', on('Knight')).reason).toBe('not_your_turn');
    expect(fight.whyNot('Vex', 'attack.make', on('Ilse')).reason).toBe('target_not_enemy');
    expect(fight.whyNot('Vex', 'attack.make', on()).reason).toBe('target_missing');
  });
});

describe('the dice of a fight', () => {
  const novice = { level: 10, physAtk: 20, evasion: 25, physDef: 6 };

  it('are 3d10 and a d5 up to level 10, with a degree still worth 10 Evasion', () => {
    const fight = duel(novice, { ...novice, evasion: 24, special: 0 });
    expect(fight.attack('Vex', 'Knight', [6, 6, 6, 5, 5, 4, 3])?.detail).toEqual([
      'Phys Atk 20, rolled 18: 1 degree',
      'Evasion 24 - 10, rolled 14: not under',
      'Damage 3 + 4 - 2 = 5',
    ]);
  });

  it('are half a d100, rounded up, and a d10 up to level 29', () => {
    const fight = duel({ level: 29, physAtk: 40 }, { level: 11, evasion: 20, physDef: 11 });
    expect(fight.attack('Vex', 'Knight', [63, 7])?.detail).toEqual([
      'Phys Atk 40, rolled 32: 2 degrees',
      'Evasion 20 - 20: no chance',
      'Damage 7 + 4 - 2 = 9',
    ]);
  });

  it('are those of the highest level standing when the round began', () => {
    const fight = new ExampleFight(
      { Vex: { level: 5 }, Ilse: { level: 5, physAtk: 1 } },
      { Lich: { hp: 0, evasion: 0 }, Rat: { level: 5 } },
    ).start();
    const sides = (entry?: { rolls?: { sides: number }[] }) => entry?.rolls?.[0]?.sides;

    expect(fight.attack('Vex', 'Lich', [1, 10, 10])?.text).toContain('Lich is knocked out');
    expect(sides(fight.attack('Ilse', 'Rat'))).toBe(100);
    fight.pass('Rat');
    expect(sides(fight.attack('Vex', 'Rat'))).toBe(10);
  });

  it("are each roller's own, by the switch", () => {
    const fight = duel({ level: 5, physAtk: 20 }, {}, { ownRow: true });
    const rolls = fight.attack('Vex', 'Knight', [9, 9, 1, 100, 3])?.rolls;
    expect(rolls?.map(({ sides }) => sides)).toEqual([10, 100, 5]);
  });
});

describe('a boost', () => {
  it('reaches three for 10 mana, with one attack roll, one damage roll and an avoid roll each', () => {
    const fight = threeFoes();
    const entry = fight.attack('Vex', ['Ant', 'Bat', 'Cat'], [65, 99, 4, 4, 99, 1], {
      reach: 'three',
    });
    expect(entry?.text).toBe('Vex hits Ant for 8 and Bat for 12, but Cat dodges');
    expect(fight.mana('Vex')).toBe(90);
  });

  it('reaches every enemy for 20, which is paid on a miss too', () => {
    const fight = threeFoes();
    const entry = fight.attack('Vex', [], [99], { reach: 'all' });
    expect([entry?.text, fight.mana('Vex')]).toEqual(['Vex misses Ant, Bat, Cat and Dog', 80]);
  });

  it('gives two attacks for 20, at one target or two', () => {
    const fight = threeFoes();
    const entry = fight.attack('Vex', ['Ant', 'Bat'], [99, 65, 99, 1, 1], { reach: 'twice' });
    expect(entry?.text).toBe('Vex misses Ant, then Vex hits Bat for 6');

    const alone = duel({}, { evasion: 0 });
    alone.attack('Vex', 'Knight', [1, 2, 2, 1, 3, 3], { reach: 'twice' });
    expect([alone.vitality('Knight'), alone.mana('Vex')]).toEqual([90, 80]);
  });

  it('gives a named effect on a hit, which runs out', () => {
    const fight = duel({}, { evasion: 0 });
    fight.attack('Vex', 'Knight', [1, 1, 1], { effect: { name: 'Frozen', rounds: 2 } });
    fight.pass('Knight', 'Vex');
    expect([fight.conditions('Knight'), fight.mana('Vex')]).toEqual([['Frozen'], 90]);
    fight.pass('Knight');
    expect(fight.conditions('Knight')).toEqual([]);
  });

  it('is refused past its targets, beside another boost and without the mana', () => {
    const fight = threeFoes({ mp: 4 });
    const targets = ['Ant', 'Bat', 'Cat', 'Dog'].map((name) => fight.id(name));
    const whyNot = (fields: object) =>
      fight.whyNot('Vex', 'attack.make', { stat: 'physAtk', targets, ...fields }).message;

    expect(whyNot({})).toBe('More than one target takes a boost.');
    expect(whyNot({ reach: 'three' })).toBe('It reaches 3 at most.');
    expect(whyNot({ reach: 'all', effect: { name: 'Wet', rounds: 1 } })).toContain(
      'One boost a turn',
    );
    expect(whyNot({ reach: 'all' })).toBe('Needs 20 mana; Vex has 14.');
  });

  it('tapped twice is one roll, one cost and one hit', () => {
    const fight = duel({}, { evasion: 0 });
    const twice = fight.actions(fight.seatOf('Vex')).find(({ label }) => label.includes('twice'));
    if (!twice) throw new Error('Two attacks are not on offer');

    fight.send(fight.seatOf('Vex'), twice.command, { dice: [99, 1, 5, 5] });
    fight.pass('Knight');
    expect(fight.refusal(fight.seatOf('Vex'), twice.command).reason).toBe('move_too_late');
    expect([fight.mana('Vex'), fight.vitality('Knight')]).toEqual([80, 90]);
  });
});

describe('gear', () => {
  const item = (stat: 'physAtk' | 'evasion' | 'physDef') => ({ name: 'Relic', stat });

  it('adds 5 once to the attack, its damage and the dodge, but not to defence', () => {
    const fight = duel(
      { physAtk: 75, gear: [item('physAtk'), item('physAtk')] },
      { evasion: 40, physDef: 70, gear: [item('evasion'), item('physDef')] },
    );
    expect(fight.attack('Vex', 'Knight', [79, 45, 5, 5])?.detail).toEqual([
      'Phys Atk 80, rolled 79: 0 degrees',
      'Evasion 45, rolled 45: not under',
      'Damage 10 + 8 - 7 = 11',
    ]);
    expect(fight.fighter('Vex').sheet.gear).toHaveLength(2);
  });
});

describe('Vitality', () => {
  it('is short for everybody by the switch, or for one minion', () => {
    expect(duel({}, {}, { shortVitality: true }).vitality('Vex')).toBe(28);
    const fight = duel({}, { minion: true });
    expect([fight.vitality('Vex'), fight.vitality('Knight')]).toEqual([100, 28]);
  });

  it.each([
    ['casual', 'Vex hits Knight for 20. Knight is knocked out'],
    ['hardcore', 'Vex hits Knight for 20. Knight dies'],
  ] as const)('stops at 0, in a %s game', (death, text) => {
    const fight = duel({}, { hp: 0, evasion: 0 }, { death });
    expect(fight.attack('Vex', 'Knight', [1, 10, 10])).toMatchObject({ text, mark: 'fall' });
    expect([fight.vitality('Knight'), fight.state.fight?.outcome]).toEqual([
      0,
      { winner: 'Party' },
    ]);
    expect(fight.actions(fight.host)).toEqual([]);
  });
});
