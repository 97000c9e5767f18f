import { describe, expect, it } from 'vitest';
import { percent } from '../../../game/index.ts';
import { odds } from '../odds.ts';
import { damage, oddsOf, outcomeOf, plainBlow } from './blow.ts';
import { chanceUnder, degrees } from './check.ts';
import { reading, rowFor, ROWS, type DiceSet } from './rows.ts';

function everyRoll(dice: DiceSet) {
  let sums = [0];
  for (let die = 0; die < dice.count; die++) {
    sums = sums.flatMap((sum) => Array.from({ length: dice.sides }, (_, face) => sum + face + 1));
  }
  return sums.map((sum) => reading(dice, sum));
}

describe('dice by level', () => {
  it('changes row after level 10 and after level 29', () => {
    expect([1, 10, 11, 29, 30, 250].map(rowFor).join()).toBe('low,low,mid,mid,high,high');
  });

  it('counts a degree for each 2, 4 or 10 under the stat', () => {
    expect([ROWS.low, ROWS.mid, ROWS.high].map((row) => degrees(5, 24, row))).toEqual([9, 4, 1]);
  });

  it('has no criticals and no clamps', () => {
    expect([1, 2, 100, 101].map((stat) => chanceUnder(stat, ROWS.high.check))).toEqual([
      0, 0.01, 0.99, 1,
    ]);
  });

  it('rounds the attack term down and the defence term up', () => {
    expect(damage(plainBlow(ROWS.high, 89, 0, 61), 10)).toBe(10 + 8 - 7);
    expect(damage(plainBlow(ROWS.low, 19, 0, 6), 3)).toBe(3 + 3 - 2);
  });
});

describe('odds', () => {
  it.each([
    ['low', 20, 45, 22],
    ['mid', 38, 50, 44],
    ['high', 90, 70, 150],
  ] as const)('equal a count of every throw on the %s row', (name, attack, evasion, defence) => {
    const row = ROWS[name];
    const blow = plainBlow(row, attack, evasion, defence);
    const checks = everyRoll(row.check);
    const damages = everyRoll(row.damage);

    let hits = 0;
    let dealt = 0;
    for (const roll of checks) {
      for (const avoid of checks) {
        for (const hurt of damages) {
          const outcome = outcomeOf(
            blow,
            { attack: roll },
            { avoid: () => avoid, damage: () => hurt },
          );
          if (typeof outcome !== 'number') continue;
          hits++;
          dealt += outcome;
        }
      }
    }
    const throws = checks.length ** 2 * damages.length;
    expect(oddsOf(blow).hit).toBeCloseTo(hits / throws, 10);
    expect(oddsOf(blow).meanDamage).toBeCloseTo(dealt / throws, 10);
  });

  it('are answered for a query string', () => {
    const query = odds.query.parse({ level: '100', attack: '51', evasion: '0', defence: '0' });
    expect(odds.answer(query)).toEqual({ hit: 0.5, meanDamage: 8 });
  });

  it.each(['', 'ten', '-1', '1.5', undefined])('are refused for an attack of %j', (attack) => {
    const query = { level: '100', attack, evasion: '0', defence: '0' };
    expect(odds.query.safeParse(query).success).toBe(false);
  });

  it('never show a chance as a promise', () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  });
});
