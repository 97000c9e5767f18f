import { describe, expect, it } from 'vitest';
import { dodgeBonus, extrasOf, hasExtras, strongerKind, usesPerBattle } from './abilities.ts';
import {
  levelAt,
  levelOf,
  maxHp,
  pointsForLevel,
  pointsIn,
  pointsSpent,
  skillPoints,
  statDice,
} from './points.ts';
import { ability, sheet } from './sheet.ts';
import { STATS } from './stats.ts';
import { lopsidedWarning, sheetWarnings } from './warnings.ts';

const built = (fields = {}) => sheet.parse({ name: 'Ada', role: 'front-lines', ...fields });
const power = (fields = {}) =>
  ability.parse({ name: 'Zap', rank: 1, cost: 10, kind: 'magical', ...fields });

describe('roles', () => {
  it.each([
    ['front-lines', 'attack', [20, 20, 0, 0, 10, 20]],
    ['front-lines', 'defence', [20, 20, 0, 0, 10, 20]],
    ['back-row', 'attack', [20, 10, 10, 0, 10, 10]],
    ['back-row', 'defence', [20, 10, 0, 10, 10, 10]],
    ['caster', 'attack', [0, 0, 20, 10, 10, 10]],
    ['caster', 'defence', [0, 0, 10, 20, 10, 10]],
    ['supporter', 'attack', [10, 0, 10, 10, 20, 20]],
    ['supporter', 'defence', [0, 10, 10, 10, 20, 20]],
    ['trickster', 'attack', [10, 0, 10, 0, 20, 10]],
    ['trickster', 'defence', [10, 0, 0, 10, 20, 10]],
  ])('start %s leaning to %s with free stats', (role, leaning, points) => {
    const starter = built({ role, leaning });

    expect(STATS.map((stat) => pointsIn(starter, stat))).toEqual(points);
    expect(pointsSpent(starter)).toBe(0);
  });
});

describe('points', () => {
  it('make a die for every ten, starting stats included, and leftovers give nothing', () => {
    expect(statDice(built({ bought: { physAtk: 19 } }), 'physAtk')).toBe(3);
  });

  it('give 10 HP for each HP die', () => {
    expect(maxHp(built({ bought: { hp: 35 } }))).toBe(50);
  });

  it('count as spent only when paid for stats and abilities', () => {
    const ada = built({
      bought: { speed: 30, hp: 20 },
      abilities: [power({ cost: 40 })],
      skills: [{ name: 'Juggling', stat: 'speed', ranks: 10 }],
    });

    expect(pointsSpent(ada)).toBe(90);
  });
});

describe('levels', () => {
  it.each([
    [0, 1],
    [999, 1],
    [1_000, 2],
    [99_999, 100],
    [100_000, 101],
    [104_999, 101],
    [105_000, 102],
    [1_100_000, 301],
  ])('put %i points spent at level %i', (spent, level) => {
    expect(levelAt(spent)).toBe(level);
  });

  it.each([2, 100, 101, 102, 400])('know the first point of level %i', (level) => {
    expect(levelAt(pointsForLevel(level))).toBe(level);
    expect(levelAt(pointsForLevel(level) - 1)).toBe(level - 1);
  });

  it('give ten skill points each', () => {
    const veteran = built({ bought: { hp: 2_000 } });

    expect(levelOf(veteran)).toBe(3);
    expect(skillPoints(veteran).allowed).toBe(30);
  });
});

describe('abilities', () => {
  it('change a dodge by their rank', () => {
    const bonuses = [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => dodgeBonus(power({ rank })));
    expect(bonuses).toEqual([4, 3, 2, 1, -1, -2, -3, -4]);
  });

  it('name their own dodge number only at FFU-Tier', () => {
    expect(dodgeBonus(power({ rank: 8, dodge: -20 }))).toBe(-20);
    expect(dodgeBonus(power({ rank: 7, dodge: -20 }))).toBe(-3);
  });

  it('work once in a battle at FFU-Tier, whatever else they say', () => {
    expect(usesPerBattle(power({ rank: 8, uses: 5 }))).toBe(1);
  });

  it('spell out their extras', () => {
    const condition = { name: 'Slowed', rounds: 2, stat: 'speed', dice: -1 };

    expect(extrasOf(power({ bonusDice: 2, healing: 5, targets: 3, condition, uses: 1 }))).toEqual([
      '+2 dice',
      'heals its user 5',
      'up to 3 targets',
      'Slowed (−1 Speed die, 2 rounds)',
      '1 use a battle',
    ]);
  });

  it('count as extras, as do items that heal or harm, only beyond a plain attack', () => {
    expect(hasExtras(built({ abilities: [power()], inventory: [{ name: 'Hat' }] }))).toBe(false);
    expect(hasExtras(built({ abilities: [power({ bonusDice: 1 })] }))).toBe(true);
    expect(hasExtras(built({ inventory: [{ name: 'Bomb', kind: 'harm', amount: 9 }] }))).toBe(true);
  });

  it('cannot share a name', () => {
    expect(() => built({ abilities: [power(), power()] })).toThrow(/two entries named/);
  });
});

describe('warnings', () => {
  it('leave a sheet within its limits alone', () => {
    expect(sheetWarnings(built({ bought: { hp: 100 } }), 100)).toEqual([]);
  });

  it('name each limit that a sheet breaks', () => {
    const greedy = built({
      bought: { hp: 105 },
      abilities: [power({ rank: 6, cost: 450 })],
      skills: [{ name: 'Everything', stat: 'speed', ranks: 11 }],
    });

    expect(sheetWarnings(greedy, 100)).toEqual([
      'Spends 555 points; the budget is 100',
      'Has 11 skill ranks; level 1 allows 10',
      'HP has 5 points over that buy no die',
      'Zap costs 450; Upper High-Tier abilities cost 500',
      'Zap cannot hit; it rolls Mag Atk, which has no dice',
    ]);
  });

  it('let the player pick the rank where the bands overlap', () => {
    for (const rank of [2, 3, 7]) {
      expect(
        sheetWarnings(built({ role: 'caster', abilities: [power({ rank, cost: 100 })] }), 100),
      ).toEqual([]);
    }
  });

  it('call a match lopsided when one side has the higher level', () => {
    const giant = built({ name: 'Gog', bought: { physAtk: 1_000 } });

    expect(lopsidedWarning([[built()], [built(), giant]])).toMatch(/Gog is level 2 and Ada is/);
    expect(lopsidedWarning([[built(), giant], [giant]])).toBeUndefined();
  });
});

it('knows which kind of attack a build is good at', () => {
  expect(strongerKind(built())).toBe('physical');
  expect(strongerKind(built({ role: 'caster' }))).toBe('magical');
  expect(strongerKind(built({ role: 'caster', bought: { physAtk: 50 } }))).toBe('physical');
});

it('warns of an attack that has no dice to roll', () => {
  const warnings = (fields) => sheetWarnings(built({ abilities: [power(fields)] }), 100);

  expect(warnings({})).toEqual(['Zap cannot hit; it rolls Mag Atk, which has no dice']);
  expect([{ bonusDice: 1 }, { kind: 'aid' }, { kind: 'physical' }].flatMap(warnings)).toEqual([]);
});
