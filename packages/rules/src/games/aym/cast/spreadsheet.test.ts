import { expect, it } from 'vitest';
import { pointsIn } from '../sheet/points.ts';
import { sheet } from '../sheet/sheet.ts';
import { READY_MADE } from './ready-made.ts';
import { faultsIn, fromCells, toCells } from './spreadsheet.ts';
import { STOCK_FOES } from './stock-foes.ts';

const read = (cells = {}) => sheet.parse(fromCells({ name: 'Rat', role: 'Caster', ...cells }));

// A boss needs the details column too, which the files' own tests cover.
const PLAIN_FOES = STOCK_FOES.filter(({ sheet }) => !sheet.boss);

it.each([...READY_MADE, ...PLAIN_FOES])('carries $sheet.name through a row unchanged', (sample) => {
  expect(sheet.parse(fromCells(toCells(sample.sheet)))).toEqual(sample.sheet);
});

it('reads roles and ranks however they are spelt', () => {
  const rat = read({ role: 'FRONT LINES', ability: 'Bite', rank: 'babbys first', kind: 'Magical' });

  expect(rat).toMatchObject({ role: 'front-lines', abilities: [{ rank: 1, kind: 'magical' }] });
  expect(read({ ability: 'Bite', rank: '8' }).abilities[0]?.rank).toBe(8);
});

it("takes a stat's cell as its whole points, and finds the leaning that fits", () => {
  const rat = read({ magAtk: 10, magDef: 50 });

  expect([rat.leaning, pointsIn(rat, 'magDef'), rat.bought.magDef]).toEqual(['defence', 50, 30]);
});

it('names what is wrong with a row', () => {
  expect(() => read({ speed: 0 })).toThrow(/is less than the role starts with/);
  expect(() => read({ ability: 'Bite', rank: 'Epic' })).toThrow(/is not a rank from 1 to 8/);
  expect(faultsIn({ more: '{oops' })).toEqual([expect.stringContaining('More (JSON)')]);
});
