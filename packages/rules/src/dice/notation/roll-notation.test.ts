import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { isRefusal, LIMITS } from '@roundkeeper/protocol';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { facesOf, thrown, type Dice } from '../dice.ts';
import { seededDice } from '../seeded.ts';
import { rollNotation } from './roll-notation.ts';

function showing(...faces: number[]): Dice {
  return { roll: (dice) => thrown(dice, faces.splice(0, dice.count)) };
}

function rolled(notation: string, dice: Dice) {
  const result = rollNotation(notation, dice, false);
  if (isRefusal(result)) throw new Error(`${notation}: ${result.message}`);
  return result;
}

describe('dice notation', () => {
  it.each([
    ['D20', [17], '[17] = 17'],
    ['1d20 − 1', [1], '[1] - 1 = 0'],
    ['-1d4', [3], '-[3] = -3'],
    ['d%', [100], '[100] = 100'],
    ['2d20kh', [4, 15], '[(4), 15] = 15'],
    ['2d20kl1+3', [4, 15], '[4, (15)] + 3 = 7'],
    ['4d6d1', [2, 5, 2, 6], '[(2), 5, 2, 6] = 13'],
    ['4df', [1, 2, 3, 3], '[-1, 0, 1, 1] = 1'],
    ['3d10>6', [6, 7, 10], '[6, 7✓, 10✓] = 2'],
    ['3d10 >= 6f1', [6, 1, 10], '[6✓, 1✗, 10✓] = 1'],
    ['2d6!', [6, 2, 6, 1], '[6!, 2, 6!, 1] = 15'],
    ['2d6!!kh', [6, 5, 6, 1], '[13!!, (5)] = 13'],
    ['1d6r=1', [1, 1, 4], '[4r] = 4'],
    ['1d6ro', [1, 1], '[1r] = 1'],
    ['5p', [3, 10, 6, 5, 8], '[(3), 10, 6, (5), 8] = 24'],
    ['ceil(1d100/2)', [33], 'ceil([33] / 2) = 17'],
    ['1+d4*(2+d6)', [2, 3], '1 + [2] * (2 + [3]) = 11'],
    ['d8/3', [7], '[7] / 3 = 2.33'],
  ])('works out %s', (notation, faces, line) => {
    const { detail, total } = rolled(notation, showing(...faces));
    expect(detail).toEqual([line]);
    expect(total).toBe(Number(line.split('= ')[1]));
  });

  it.each([
    ['1d20 attack', '1d20', 'attack'],
    ['1d20+5 To hit – Vex', '1d20+5', 'To hit – Vex'],
    ['2d6 damage', '2d6', 'damage'],
    ['d20 reflex (fire)', 'd20', 'reflex (fire)'],
    [' 2d6 # 3 goblins', '2d6', '3 goblins'],
    ['2d20kh+5 to hit', '2d20kh+5', 'to hit'],
    ['d20 vs AC 15', 'd20', 'vs AC 15'],
    ['d20 attack - 2nd try', 'd20', 'attack - 2nd try'],
    ['d20+5 Str + skill, for R2D2!', 'd20+5', 'Str + skill, for R2D2!'],
    ['1d8 # slashing + 2d6 later', '1d8', 'slashing + 2d6 later'],
    ['２ｄ６　攻撃！', '2d6', '攻撃！'],
    ['d6 👩‍🚀', 'd6', '👩‍🚀'],
  ])('keeps the comment of "%s"', (notation, formula, comment) => {
    expect(rolled(notation, seededDice(1))).toMatchObject({ formula, comment });
  });

  it.each([
    ['1d8 slashing + 2d6 fire', '1d8 + 2d6', 'slashing, fire'],
    ['1d8 slashing+2d6 fire+3', '1d8+2d6+3', 'slashing, fire'],
    ['1d8 + 3 two-handed (magic) + d6 holy fire', '1d8 + 3 + d6', 'two-handed (magic), holy fire'],
    ['1d8[slashing]+2d6[fire]', '1d8+2d6', 'slashing, fire'],
    ['1d20 (attack) - 1d4 (bane)', '1d20 - 1d4', 'attack, bane'],
    ['(1d8 cold + 2 rage) * 2 critical', '(1d8 + 2) * 2', 'cold, rage, critical'],
    ['1d20 attack +5', '1d20 +5', 'attack'],
    ['2d6 fire − 1', '2d6 - 1', 'fire'],
    ['d8[cold] + 2d6[fire] # at the ogre', 'd8 + 2d6', 'cold, fire, at the ogre'],
    ['2d6 fire / 2 # resisted', '2d6 / 2', 'fire, resisted'],
    ['1d8 рубящий\n+ 2d6 огонь', '1d8 + 2d6', 'рубящий, огонь'],
    ['２ｄ６＋３', '2d6+3', ''],
    ['（２Ｄ６ー１）＊２', '(2D6-1)*2', ''],
    ['2d6 — 1', '2d6 - 1', ''],
    ['2d6 ‑ 1', '2d6 - 1', ''],
    ['2d6\u00a0✕\u00a02', '2d6 * 2', ''],
    ['\u200e2d6 \u200b➕ 3\u2060', '2d6 + 3', ''],
  ])('rolls the whole of "%s"', (notation, formula, comment) => {
    expect(rolled(notation, seededDice(1))).toEqual({ ...rolled(formula, seededDice(1)), comment });
  });

  it.each([
    '1d8 slashing and 2d6 fire',
    '1d8 slashing, 2d6 fire',
    '1d20+5 to hit / 1d8+3 damage',
    '1d20 to hit - 2d6 damage',
    '1d20 with my +1 sword',
    '1d20 at goblin-2',
    '1d20 at level 3 + 2',
    '1d20 plus 5',
    '1d8 fire + ٣',
    '1d8 [+2]',
    '1d8 fire +',
    '2d6 fire x2',
    '2d6 · 2',
    '2d6²',
    '4d6 stats kh3',
    '4d6 kh + 1',
    '4d6 drop lowest',
    '5d10 pool ≥ 6',
    '2d2\u200b0',
  ])('refuses "%s", and does not roll a part of it', (notation) => {
    expect(rollNotation(notation, seededDice(1), false)).toMatchObject({ code: 'invalid' });
  });

  it.each([
    ['1d1!', 'would explode for ever'],
    ['d6!>0', 'would explode for ever'],
    ['d6r<7', 'would be rerolled for ever'],
    ['999d1000!>1', 'more than 9 faces in 10'],
    ['9999999d999999999', 'at most 1,000,000 sides'],
    ['20000d6+d6', 'at most 20,000 dice'],
    ['1d6/0', 'would divide by zero'],
    ['1d6/(1d6-1)', 'could divide by zero'],
    ['d6*99999999999*99999999999', 'too large'],
    ['0d6', 'throws no dice'],
    ['d0', 'has no sides'],
    ['2d6d6', 'drops all of its dice'],
    ['4d6khkl', 'twice'],
    ['20', 'no dice in that'],
    ['', 'Expected dice such as 2d6'],
    ['2d', 'Expected the number of sides after "2d"'],
    ['(d6', 'closing bracket'],
    ['4d6 kh3', 'modifiers take no space'],
    ['1d20 1d4', 'Expected +'],
    ['1d20 5', 'Expected +'],
    ['2d6x2', 'not "x2"'],
    [`${'('.repeat(11)}d6${')'.repeat(11)}`, 'at most 10 deep'],
    [`d6${'+1'.repeat(100)}`, 'at most 200 characters'],
  ])('refuses "%s" without throwing a die', (notation, reason) => {
    const dice = { roll: vi.fn() };
    expect(rollNotation(notation, dice, false)).toHaveProperty(
      'message',
      expect.stringContaining(reason),
    );
    expect(dice.roll).not.toHaveBeenCalled();
  });

  it('stops an endless run of luck, where it might have refused', () => {
    const sixes: Dice = { roll: (dice) => thrown(dice, [6]) };
    expect(rolled('d6!', sixes).total).toBe(6 * (LIMITS.diceRepeats + 1));
  });

  it('throws every die of a secret roll in secret', () => {
    const dice = { roll: vi.fn(showing(6, 1, 2).roll) };
    rollNotation('d6!+d4', dice, true);
    expect(dice.roll.mock.calls.map(([{ secret }]) => secret)).toEqual([true, true, true]);
  });

  it('keeps a pool of 10,000 dice small', () => {
    expect(JSON.stringify(rolled('10000p', seededDice(1))).length).toBeLessThan(300);
  });

  it.each(
    `d20+7 2d6+1d8+5 4d6kh3 4d6k2 5d8kl2 4d6dh1 6d6kh4dl1 4dF d% 5d10>=6 6d10>7f<2 4d6<>3 3d6!
    3d6!>4 4d6!kh3 3d6!! 4d6r 4d6r<3 4d6min3 4d6max3 4d6kh3>3 floor(d100/2) round((d6-6)/2)
    abs(d6-d8)*2 d20/3 2*(d4+1)-d6 150d6kh10`.split(/\s+/),
  )('agrees with rpg-dice-roller on %s', (notation) => {
    for (let seed = 0; seed < 40; seed++) {
      const { total, rolls } = rolled(notation, seededDice(seed));
      const faces = rolls.flatMap(facesOf);
      const draw = vi.spyOn(NumberGenerator.generator, 'integer');
      draw.mockImplementation((least) => least + (faces.shift() ?? NaN) - 1);

      expect(total).toBeCloseTo(new DiceRoll(notation).total, 9);
      expect(faces).toEqual([]);
    }
  });

  it('refuses or rolls any jumble, whatever the dice show, and rolls its formula alike', () => {
    const piece = fc.constantFrom(
      ...'d6 2d4 3dF 4p d% 0 1 2 5 1.5 + - * / ( ) floor( ! !! r ro kh kl d1 > <= = f min2 # İ [a] fire'.split(
        ' ',
      ),
      ' ',
    );
    const jumble = fc.array(piece, { maxLength: 7 }).map((pieces) => `3d6${pieces.join('')}`);

    fc.assert(
      fc.property(jumble, fc.integer(), (notation, seed) => {
        const result = rollNotation(notation, seededDice(seed), false);
        const other = rollNotation(notation, seededDice(seed + 1), false);
        if (isRefusal(result)) return void expect(other).toEqual(result);

        expect(isRefusal(other)).toBe(false);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        expect(rolled(result.formula, seededDice(seed)).total).toBe(result.total);
      }),
      { seed: 1, numRuns: 5_000 },
    );
  });
});
