import { describe, expect, it } from 'vitest';
import { sumOf } from './dice.ts';
import { chanceOf, die, meanOf, repeated } from './distribution.ts';
import { seededDice } from './seeded.ts';

describe('exact odds', () => {
  it('gives 3d10 its 75 ways in a thousand to make 16', () => {
    const threeDice = repeated(die(10), 3);
    expect(chanceOf(threeDice, (sum) => sum === 16)).toBeCloseTo(0.075, 12);
    expect(chanceOf(threeDice, (sum) => sum < 3 || sum > 30)).toBe(0);
    expect(meanOf(threeDice)).toBeCloseTo(16.5, 12);
  });

  it('scores a pool in which the low faces are worth nothing', () => {
    const one = die(10, (face) => (face >= 6 ? face : 0));
    expect(chanceOf(repeated(one, 2), (score) => score === 0)).toBe(0.25);
    expect(meanOf(repeated(one, 200))).toBeCloseTo(800, 8);
    expect(repeated(one, 0)).toEqual({ least: 0, chances: [1] });
  });
});

describe('seeded dice', () => {
  const pool = { label: 'Pool', count: 60_000, sides: 6 };

  it('repeat for one seed and differ for the next', () => {
    expect(seededDice(1).roll(pool)).toEqual(seededDice(1).roll(pool));
    expect(seededDice(1).roll(pool)).not.toEqual(seededDice(2).roll(pool));
  });

  it('are fair', () => {
    const roll = seededDice(1).roll(pool);
    expect(roll.faces).toEqual([1, 2, 3, 4, 5, 6]);
    expect(sumOf(roll) / pool.count).toBeCloseTo(3.5, 1);
  });
});
