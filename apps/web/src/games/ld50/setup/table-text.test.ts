import { STANDARD_TABLES } from '@roundkeeper/rules/ld50';
import { expect, it } from 'vitest';
import { asTexts, fromTexts, problemsIn } from './table-text.ts';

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
    expect(problemsIn({ ...standard, resistances: line }).resistances).toContain(
      `“${line}” needs a name`,
    );
  },
);

it.each([
  ['actions', 'Run\nHide\nRun', '“Run” is here twice.'],
  ['resistances', 'Hard 15\nHard 17', '“Hard” is here twice.'],
  ['prompts', 'Fog', 'This table needs at least 2 entries.'],
  ['approaches', ' ', 'This table needs an entry.'],
  ['likelihoods', 'Never 21', '“Never 21” needs a number from 1 to 20.'],
  ['actions', 'a'.repeat(200), expect.stringMatching(/^“a+” is longer than \d+ characters\.$/)],
])('says what is wrong with the %s, in plain words', (table, text, problem) => {
  expect(problemsIn({ ...standard, [table]: text })).toEqual({ [table]: problem });
});
