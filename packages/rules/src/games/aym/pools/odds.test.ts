import { describe, expect, it } from 'vitest';
import { die, meanOf, repeated } from '../../../dice/distribution.ts';
import { answerOdds, oddsQuery } from './odds-query.ts';
import { attackOdds, betterGuard, checkOdds } from './odds.ts';

const defend = (dice: number) => ({ stance: 'defend', dice, bonus: 0 }) as const;
const dodge = (dice: number, bonus = 0) => ({ stance: 'dodge', dice, bonus }) as const;

/** The score of every way that so many dice can fall. */
function everyScore(dice: number): number[] {
  if (dice === 0) return [0];
  return everyScore(dice - 1).flatMap((rest) =>
    [0, 0, 0, 0, 0, 6, 7, 8, 9, 10].map((n) => rest + n),
  );
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('the odds of an attack', () => {
  it.each([
    [0, 1, 0],
    [1, 0, 0],
    [2, 2, 0],
    [3, 2, 3],
    [2, 1, -4],
    [1, 0, -4],
  ])('match every fall of %i dice against %i with %i added', (attack, guard, bonus) => {
    const damages = everyScore(attack).flatMap((a) =>
      everyScore(guard).map((g) => Math.max(0, a - Math.max(0, g + bonus))),
    );
    const odds = attackOdds(attack, dodge(guard, bonus));

    expect(odds.hit).toBeCloseTo(mean(damages.map(Math.sign)), 12);
    expect(odds.meanDamage).toBeCloseTo(mean(damages), 12);
  });

  it('count a combat skill only where both it and the attack beat the guard', () => {
    const damages = everyScore(2).flatMap((a) =>
      everyScore(2).flatMap((g) =>
        everyScore(1).map((s) => (a > g ? a - g + (s + 7 > g ? 3 : 0) : 0)),
      ),
    );

    expect(attackOdds(2, defend(2), { dice: 1, ranks: 7 }).meanDamage).toBeCloseTo(
      mean(damages),
      12,
    );
  });

  it('are exact up to 200 dice, and say so when they are not', () => {
    expect(attackOdds(200, defend(200)).exact).toBe(true);
    expect(attackOdds(201, defend(1)).exact).toBe(false);
    expect(attackOdds(1, defend(201)).exact).toBe(false);
  });

  it.each([
    [201, 201],
    [201, 190],
    [195, 210],
    [230, 3],
  ])('stay close to the truth for %i dice against %i', (attack, guard) => {
    const pool = (dice: number) =>
      repeated(
        die(10, (face) => (face < 6 ? 0 : face)),
        dice,
      );
    const [attacks, guards] = [pool(attack), pool(guard)];
    const over = (worth: (lead: number) => number) =>
      meanOf(attacks, (a) => meanOf(guards, (g) => worth(a - g)));
    const odds = attackOdds(attack, defend(guard));

    expect(odds.hit).toBeCloseTo(
      over((lead) => Number(lead > 0)),
      3,
    );
    expect(odds.meanDamage).toBeCloseTo(
      over((lead) => Math.max(0, lead)),
      1,
    );
  });

  it('answer for 10,000 dice', () => {
    expect(attackOdds(10_000, defend(10_000)).hit).toBeCloseTo(0.5, 2);
    expect(attackOdds(10_000, defend(2)).meanDamage).toBeCloseTo(39_992, 1);
    expect(attackOdds(2, defend(10_000))).toMatchObject({ hit: 0, meanDamage: 0 });
  });
});

it('gives the chance that a skill check reaches its target', () => {
  expect(checkOdds({ dice: 1, ranks: 3 }, 3)).toBe(1);
  expect(checkOdds({ dice: 1, ranks: 3 }, 12)).toBeCloseTo(0.2, 12);
  expect(checkOdds({ dice: 1, ranks: 3 }, 14)).toBe(0);
});

describe('the better guard', () => {
  it('lets less damage through', () => {
    expect(betterGuard(3, defend(2), dodge(2, 1)).stance).toBe('dodge');
    expect(betterGuard(3, defend(2), dodge(2, -1)).stance).toBe('defend');
    expect(betterGuard(10_000, defend(9_000), dodge(9_010)).stance).toBe('dodge');
  });

  it('is to defend on a tie', () => {
    expect(betterGuard(3, defend(2), dodge(2)).stance).toBe('defend');
    expect(betterGuard(3, defend(0), dodge(0, -4)).stance).toBe('defend');
  });
});

describe('the odds route', () => {
  const ask = (query: object) => answerOdds(oddsQuery.parse(query));

  it('reads points, ten to a die', () => {
    expect(ask({ attack: '19', defence: '9' }).meanDamage).toBeCloseTo(4, 12);
  });

  it('applies a rank to a dodge, and never to a defence', () => {
    expect(ask({ attack: '10', speed: '0', rank: '1' }).meanDamage).toBeCloseTo(2, 12);
    expect(ask({ attack: '10', defence: '0', rank: '1' }).meanDamage).toBeCloseTo(4, 12);
  });

  it('picks the better guard only when both are named', () => {
    expect(ask({ attack: '30', speed: '0', rank: '8' }).dodges).toBe(true);
    expect(ask({ attack: '30', defence: '10', speed: '20' }).dodges).toBe(true);
    expect(ask({ attack: '30', defence: '20', speed: '10' }).dodges).toBe(false);
  });

  it.each([
    { attack: '10' },
    { defence: '10' },
    { attack: '', defence: '10' },
    { attack: '-10', defence: '10' },
    { attack: '1e9', defence: '10' },
    { attack: '10', speed: '10', rank: '9' },
  ])('refuses %o', (query) => {
    expect(oddsQuery.safeParse(query).success).toBe(false);
  });
});
