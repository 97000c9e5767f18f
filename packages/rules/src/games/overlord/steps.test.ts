import { describe, expect, it } from 'vitest';
import { stepsOf } from './steps.ts';
import { duel, ExampleFight } from './testing/example-fight.ts';

const shielder = { jobClasses: [{ name: 'Shielder', level: 10, knack: 'guarding' }] };

/** What a spectator's stage makes of the last entry that is a result. */
function shown(fight) {
  const entry = fight.feed().findLast(({ rolls, amends }) => rolls ?? amends);
  return stepsOf(entry, fight.view().game)?.map(({ label, roll, value, note, made }) => [
    label,
    roll?.faces,
    value,
    note,
    made,
  ]);
}

function againstVeiled(knight) {
  const fight = new ExampleFight({ Vex: { physAtk: 88, evasion: 60 } }, {});
  fight.addFoe('Knight', { evasion: 40, special: 0, ...knight }, { veiled: true });
  return fight.start();
}

describe('the steps of a result', () => {
  it('say what the attack and the dodge needed, and how the damage came about', () => {
    const fight = duel({ physAtk: 88 }, { evasion: 40, special: 0, physDef: 70 });
    fight.attack('Vex', 'Knight', [66, 25, 6, 7]);
    expect(shown(fight)).toEqual([
      ['Attack', [66], '66', 'needs under 88', true],
      ['Dodge', [25], '25', 'needs under 20', false],
      ['Damage', [6, 7], '14', '13 + 8 − 7', undefined],
    ]);
  });

  it('end at a miss, and are gone once it stands', () => {
    const fight = duel({ physAtk: 88 }, {});
    fight.attack('Vex', 'Knight', [88]);
    expect(shown(fight)).toEqual([['Attack', [88], '88', 'needs under 88', false]]);

    fight.pass('Knight');
    expect(shown(fight)).toEqual([]);
  });

  it('count the difficulty into a check', () => {
    const fight = new ExampleFight({ Vex: { physAtk: 70 } }, {});
    const entrants = [{ character: fight.id('Vex'), stat: 'physAtk' }];
    fight.rule({ type: 'challenge.roll', entrants, difficulty: 20 }, [55]);
    expect(shown(fight)).toEqual([['Phys Atk', [55], '75', '+20, needs under 70', false]]);
  });

  it('are the same whatever a veiled target’s stats are', () => {
    const [nimble, clumsy] = [againstVeiled({ evasion: 40 }), againstVeiled({ evasion: 0 })];
    nimble.attack('Vex', 'Knight', [66, 25, 6, 7]);
    clumsy.attack('Vex', 'Knight', [66, 6, 7]);

    expect(shown(nimble)).toEqual(shown(clumsy));
    expect(shown(nimble)?.slice(1)).toEqual([
      ['Dodge', undefined, undefined, 'rolled in secret', false],
      ['Damage', undefined, '14', 'after defence', undefined],
    ]);
  });

  it('do not tell how far a veiled attacker lowered a dodge', () => {
    const fight = againstVeiled({ physAtk: 80 });
    fight.pass('Vex');
    fight.attack('Knight', 'Vex', [55, 45, 6, 7]);
    expect(shown(fight)).toEqual([
      ['Attack', undefined, undefined, 'rolled in secret', true],
      ['Dodge', [45], '45', 'needs a low roll', false],
      ['Damage', undefined, '14', undefined, undefined],
    ]);
  });
});

it('tells an amendment as what the result was, and what it is', () => {
  const fight = duel({ ...shielder, evasion: 0, special: 95 }, {});
  if (fight.active === 'Vex') fight.pass('Vex');
  fight.attack('Knight', 'Vex', [60, 10, 10]);
  const spend = { class: 'Shielder', fits: true, slot: 'attackRoll', direction: 'raise' };

  expect(fight.amend('Vex', spend)?.change).toEqual({
    cause: "Vex's Shielder",
    before: '20 damage',
    after: 'a miss',
  });
  expect(shown(fight)).toEqual([['Attack', undefined, '80', 'needs under 70', false]]);
});
