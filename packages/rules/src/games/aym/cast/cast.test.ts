import { expect, it } from 'vitest';
import { levelOf, pointsSpent } from '../sheet/points.ts';
import { role } from '../sheet/enums.ts';
import { sheet as schema } from '../sheet/sheet.ts';
import { sheetWarnings } from '../sheet/warnings.ts';
import { archetype, generateFoe, HIGHEST_FOE_LEVEL } from './generator.ts';
import { READY_MADE } from './ready-made.ts';
import { STOCK_FOES } from './stock-foes.ts';

it.each(READY_MADE)('builds $sheet.name on exactly the default budget', ({ sheet }) => {
  expect(pointsSpent(sheet)).toBe(100);
  expect(sheetWarnings(sheet, 100)).toEqual([]);
});

it.each(READY_MADE)('has $sheet.name just as the server would store them', ({ sheet }) => {
  expect(schema.parse(sheet)).toEqual(sheet);
});

it('has a ready-made character for every role', () => {
  expect(new Set(READY_MADE.map(({ sheet }) => sheet.role))).toEqual(new Set(role.options));
});

it('builds stock foes that break no rule of building', () => {
  expect(STOCK_FOES.flatMap(({ sheet }) => sheetWarnings(sheet, Infinity))).toEqual([]);
});

it.each(archetype.options)('generates a lawful %s of the level asked for', (kind) => {
  for (const level of [1, 2, 7, 101, 102, HIGHEST_FOE_LEVEL]) {
    const foe = generateFoe(level, kind);

    expect(levelOf(foe)).toBe(level);
    expect(sheetWarnings(foe, Infinity)).toEqual([]);
  }
});
