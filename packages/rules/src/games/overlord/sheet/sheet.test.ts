import { describe, expect, it } from 'vitest';
import { generateFoe } from '../roster/generator.ts';
import { readyMade, vex } from '../roster/ready-made.ts';
import { stockFoes } from '../roster/stock-foes.ts';
import { fullMana, fullVitality, levelOf, pointsIn, statBudget } from './derived.ts';
import { sheet } from './sheet.ts';
import { ARCHETYPES } from './stats.ts';
import { warningsOn } from './warnings.ts';

const classes = (...levels: number[]) => levels.map((level) => ({ name: 'Imp', level }));

describe('a sheet', () => {
  it('has the level of all its classes and both Others totals', () => {
    expect(levelOf(vex)).toBe(15 + 10 + 15 + 15 + 5 + 40);
  });

  it('has HP + 10 Vitality, or the short 10 + HP / 5, and MP + 10 Mana', () => {
    const stats = { ...vex.stats, hp: 59, mp: 40 };
    expect([fullVitality(stats, false), fullVitality(stats, true)]).toEqual([69, 21]);
    expect(fullMana(stats)).toBe(50);
  });

  it('warns past the budget and the stat cap, and is accepted all the same', () => {
    const swollen = { ...vex, stats: { ...vex.stats, magAtk: 116 } };
    expect(warningsOn(swollen)).toEqual([
      'The stats are 11 over the budget of 630',
      'Mag Atk is 116; level 100 tops out at 115',
    ]);
    expect(sheet.parse(swollen)).toEqual(swollen);
  });

  it('warns of a named class past 15, but never of Others', () => {
    expect(warningsOn({ ...vex, jobClasses: classes(16), jobOthers: 400 })).toEqual([
      'A named class tops out at 15; Imp is 16',
    ]);
  });

  it.each([
    ['humanoid', [], []],
    ['humanoid', [5, 5, 5], ['A humanoid has at most 2 racial classes']],
    ['humanoid', [6], ["A humanoid's racial classes top out at 5; Imp is 6"]],
    ['demihuman', [], ['A demi-human has at least one racial class']],
    ['demihuman', [10, 10, 10], []],
    ['demihuman', [1, 1, 1, 1], ['A demi-human has at most 3 racial classes']],
    ['demihuman', [11], ["A demi-human's racial classes top out at 10; Imp is 11"]],
    ['heteromorph', [], ['A heteromorph has at least one racial class']],
    ['heteromorph', [15, 15, 15, 15], []],
  ] as const)('judges a %s with racial classes of %j', (race, levels, warnings) => {
    const racialClasses = classes(...levels);
    expect(warningsOn({ ...vex, race, racialClasses, jobOthers: 100 })).toEqual(warnings);
  });
});

describe('the roster', () => {
  it.each([...readyMade.map((sample) => sample.sheet), ...stockFoes])(
    'spends the whole budget of $name, legally',
    (one) => {
      expect(sheet.parse(one)).toEqual(one);
      expect(warningsOn(one)).toEqual([]);
      expect(pointsIn(one.stats)).toBe(statBudget(levelOf(one)));
    },
  );

  it.each(ARCHETYPES)('generates a legal %s at every level', (archetype) => {
    for (let level = 1; level <= 150; level++) {
      const foe = generateFoe({ level, archetype });
      expect([levelOf(foe), pointsIn(foe.stats)]).toEqual([level, statBudget(level)]);
      expect(warningsOn(foe)).toEqual([]);
    }
  });
});
