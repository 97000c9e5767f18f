import { STANDARD_TABLES } from '@roundkeeper/rules/ld50';
import { expect, it } from 'vitest';
import { asTexts, fromTexts } from './table-text.ts';

const standard = asTexts(STANDARD_TABLES);

it('reads back the tables that it wrote', () => {
  expect(fromTexts(standard)).toEqual(STANDARD_TABLES);
});

it('reads a pasted list without its bullets, numbering and blank lines', () => {
  const prompts = '1. Fog\r\n\r\n 2) Iron \n- Salt\n• 7 Sisters\n5\tAsh\n';
  expect(fromTexts({ ...standard, prompts }).prompts).toEqual([
    'Fog',
    'Iron',
    'Salt',
    '7 Sisters',
    'Ash',
  ]);
});

it.each(['Very hard 17', 'Very hard: 17', 'Very hard\t17', 'Very hard, 17+'])(
  'reads “%s”',
  (line) => {
    expect(fromTexts({ ...standard, resistances: line }).resistances).toEqual([
      { name: 'Very hard', dc: 17 },
    ]);
  },
);

it.each(['Hard', 'Hard 1.5', 'Hard -3', '17'])(
  'names the line “%s”, which it cannot read',
  (line) => {
    expect(() => fromTexts({ ...standard, resistances: line })).toThrow(`“${line}” needs a name`);
  },
);
