import { newSheet, overlord } from '@roundkeeper/rules/overlord';
import { TestTable } from '@roundkeeper/rules/testing';
import { expect, it } from 'vitest';
import { lowIsLucky, rangeOf } from './odds.ts';

it.each([
  [[0.62, 0.621], '62%'],
  [[0.62, 0.4], '40–62%'],
  [[0.99, 0.999], 'about 99%'],
  [[0.001, 0.01], 'about 1%'],
  [[0.4, 0.999], '40% to >99%'],
  [[0.001, 0.4], '<1% to 40%'],
])('words the chances %j as "%s"', (chances, text) => {
  expect(rangeOf(chances)).toBe(text);
});

it.each([5, 20, 40])('takes low for lucky on checks alone, at level %i', (jobOthers) => {
  const table = new TestTable(overlord);
  const sheet = { ...newSheet(), name: 'Twin', jobClasses: [], racialOthers: 0, jobOthers };
  table.send(table.host, {
    type: 'foes.add',
    foes: [
      { sheet, side: 'Left' },
      { sheet, side: 'Right' },
    ],
  });
  table.send(table.host, { type: 'fight.start' });
  for (let move = 0; move < 30; move++) {
    const [action] = table.actions(table.host);
    if (action) table.send(table.host, action.command);
  }

  const rolls = table
    .feed()
    .flatMap((entry) => entry.rolls?.map((roll) => ({ roll, entry })) ?? []);
  const highIsLucky = rolls.filter(({ roll, entry }) => !lowIsLucky(roll, entry));
  expect(new Set(highIsLucky.map(({ roll }) => roll.label))).toEqual(
    new Set(['Damage', 'Tiebreak']),
  );
  expect(highIsLucky).toEqual(
    rolls.filter(({ roll }) => ['Damage', 'Tiebreak'].includes(roll.label)),
  );
});
