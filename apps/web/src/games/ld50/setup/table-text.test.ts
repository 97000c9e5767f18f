import { STANDARD_TABLES } from '@roundkeeper/rules/games/ld50';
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

it.each([
  'Fog, Iron, Salt',
  'Fog; Iron; Salt;',
  'Fog\tIron\tSalt',
  'Fog，Iron、Salt',
  '1. Fog, 2. Iron, 3. Salt',
  'Fog,\nIron,\nSalt',
  '1 Fog\n2 Iron\n3 Salt',
  'Harbour\n=======\nFog\nIron\nSalt',
  'Fog\n\nIron\n\nSalt',
  '"Fog"\n\nIron\nSalt',
  '1.Fog\n2.Iron\n3.Salt',
  '01 – Fog\n02 – Iron\n03 – Salt',
  '１．Fog\n２．Iron\n３．\u3000Salt',
  '1,"Fog"\r\n2,"Iron"\r\n3,"Salt"',
  '\ufeff•Fog\u2028•Iron\u200b\u2028•\u00a0Salt',
  '| d3 | Word |\n|---|:---|\n| 1 | Fog |\n| 2 | Iron |\n| 3 | Salt |',
])('reads the same three words from %j', (prompts) => {
  expect(fromTexts({ ...standard, prompts }).prompts).toEqual(['Fog', 'Iron', 'Salt']);
});

it('gives a prompt every face of its range', () => {
  const { prompts } = fromTexts({ ...standard, prompts: '1-2 Fog\n3 Iron\n4–5 Salt' });
  expect(prompts).toEqual(['Fog', 'Fog', 'Iron', 'Salt', 'Salt']);
});

it('keeps a comma that is part of an entry', () => {
  const { actions } = fromTexts({ ...standard, actions: 'Run\nHide, then run\nFight' });
  expect(actions).toEqual(['Run', 'Hide, then run', 'Fight']);
});

it.each([
  'Weak 5, Very hard 17',
  'Weak (5)\nVery hard (DC 17)',
  'Weak - 5\nVery hard – 17',
  'Weak DC 5\nVery hard: DC17',
  'Weak：５\nVery hard\u3000１７＋',
  '5\tWeak\n17\tVery hard',
  'DC 5: Weak\nDC 17: Very hard',
  '1. Weak 5\n2. Very hard 17',
  '"Weak","5"\n"Very hard","17"',
  '| Name | DC |\n| --- | --- |\n| Weak | 5 |\n| Very hard | 17 |',
])('reads the same two resistances from %j', (resistances) => {
  expect(fromTexts({ ...standard, resistances }).resistances).toEqual([
    { name: 'Weak', dc: 5 },
    { name: 'Very hard', dc: 17 },
  ]);
});

it.each([
  ['prompts', 'Fog, Iron\nSalt, Ash', '“Fog, Iron” could be one entry or several'],
  ['prompts', '1\tFog\t3\tSalt\n2\tIron\t4\tAsh', 'could be one entry or several'],
  ['prompts', 'd2 Word\n1 Fog\n2 Iron', '“d2 Word” has no number'],
  ['prompts', 'Harbour\r\n\r\nFog\r\nIron', '“Harbour” looks like a title'],
  ['prompts', 'Harbour\n- Fog\n- Iron', 'looks like a title'],
  ['prompts', 'Harbour prompts\nFog\nIron', 'looks like a title'],
  ['prompts', '**Harbour**\nFog\nIron', 'looks like a title'],
  ['actions', 'What to do:\nRun\nHide', 'looks like a title'],
  ['prompts', '1-2 Fog\n5-6 Iron', 'do not run on from 1'],
  ['prompts', '1 Fog\n2-999999999 Iron', 'more than 500 entries'],
  ['likelihoods', 'Likely 6 - 20', '“Likely 6 - 20” needs a name and then a whole number'],
  ['likelihoods', 'Likely 6 to 20', 'needs a name and then a whole number'],
])('names what it cannot be sure of in the %s %j', (table, text, problem) => {
  expect(problemsIn({ ...standard, [table]: text })[table]).toContain(problem);
});

it('reads back entries that look like numbering, bullets or lists', () => {
  const odd = [
    '1. Fog',
    '2 Iron',
    '- Salt',
    'Hide, then run',
    '"Run"',
    'Level 3',
    'Wait:',
    '火（炎）',
  ];
  const tables = {
    ...STANDARD_TABLES,
    actions: odd,
    approaches: ['Slowly, surely'],
    prompts: ['Prompt', 'Late'],
    resistances: odd.map((name) => ({ name, dc: 5 })),
  };
  expect(fromTexts(asTexts(tables))).toEqual(tables);
});
