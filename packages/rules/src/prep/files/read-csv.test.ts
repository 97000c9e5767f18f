import { describe, expect, it } from 'vitest';
import { kit as aymKit } from '../../games/aym/index.ts';
import { kit as overlordKit } from '../../games/overlord/index.ts';
import { nameOf } from '../shelf.ts';
import { readShelfFile } from './read.ts';

const aym = (...lines) => readShelfFile(new Blob([lines.join('\n')]), 'aym', aymKit);
const overlord = (...lines) => readShelfFile(new Blob([lines.join('\n')]), 'overlord', overlordKit);

describe('an AYM row', () => {
  const HEADER = 'Name,Role,Phys Atk,Speed,HP,Ability,Rank,Cost,Kind,More (JSON)';
  const more = '"{""abilities"":[{""name"":""Zap"",""rank"":2,""cost"":9,""kind"":""aid""}]}"';

  it.each([
    [',10,20', 'Phys Atk is empty. Write its whole points, of which Front Lines starts with 20.'],
    ['20,10', 'HP is empty. Write its whole points, of which Front Lines starts with 20.'],
    ['20,5,20', 'Speed is “5”. Write its whole points, of which Front Lines starts with 10.'],
    ['20,10,20,Bite,1,,physical', 'Cost is empty. Fill it in for “Bite”.'],
    ['20,10,20,Bite,1,10,', 'Kind is empty. Fill it in for “Bite”.'],
    ['20,10,20,Bite,Epic,10,aid', 'Rank is “Epic”, but must be one of: 1, 2, 3, 4, 5, 6, 7, 8.'],
    ['20,10,20,,Casual,10,aid', 'Rank is “Casual”, but Ability is empty. Name it, or empty both.'],
    [
      `20,10,20,,,,,${more}`,
      'Ability is empty, but More (JSON) has “Zap”. Fill it in, or take it out of there.',
    ],
  ])('is not filled in by guesswork: %s', async (cells, cause) => {
    const { problems } = await aym(HEADER, `Imp,Front Lines,${cells}`);
    expect(problems).toEqual([{ where: 'Row 2', cause }]);
  });

  it("has its role's points in a stat with no column, and the preview says so", async () => {
    const { items, notes } = await aym(HEADER, 'Imp,Front Lines,30,10,20');
    expect(items).toMatchObject([{ sheet: { bought: { physAtk: 10, physDef: 0 } } }]);
    expect(notes).toEqual([
      'There is no column for Phys Def, Mag Atk and Mag Def, so each foe has there what its role starts with.',
    ]);
  });

  it('keeps the abilities of its JSON where there is no column for the first', async () => {
    const { items } = await aym('Name,Role,More (JSON)', `Imp,Caster,${more}`);
    expect(items).toMatchObject([{ sheet: { abilities: [{ name: 'Zap', cost: 9 }] } }]);
  });

  it('is left out if it is a row of totals', async () => {
    const { items, notes } = await aym(HEADER, 'Imp,Front Lines,30,10,20', 'Total,,30,10,20');
    expect(items.map(nameOf)).toEqual(['Imp']);
    expect(notes).toContain('Row 3 is left out, as a row of totals.');
  });
});

describe('an Overlord row', () => {
  const HEADER = 'Name,Level,HP,MP,Phys Atk,Phys Def,Evasion,Mag Atk,Mag Def,Resistance,Special';
  const row = (name, figure) => [name, ...Array(10).fill(figure)].join();
  const foes = [row('Rat', 1), row('Bat', 2)];

  it.each([row('TOTAL:', 3), row('', 3), row('Average', 1.5), 'Total (2 foes),,3'])(
    'is left out if it is a row of totals: %s',
    async (totals) => {
      const { items, notes } = await overlord(HEADER, ...foes, totals);
      expect(items.map(nameOf)).toEqual(['Rat', 'Bat']);
      expect(notes).toEqual(['Row 4 is left out, as a row of totals.']);
    },
  );

  it('is left out if it is a subtotal', async () => {
    const part = [...foes, row('Subtotal', 3)];
    const { items } = await overlord(HEADER, ...part, ...part, row('Grand total', 6));
    expect(items.map(nameOf)).toEqual(['Rat', 'Bat', 'Rat', 'Bat']);
  });

  it('is a foe, and pointed out, if it only happens to add up', async () => {
    const { items, notes } = await overlord(HEADER, ...foes, row('Cat', 3));
    expect(items.map(nameOf)).toEqual(['Rat', 'Bat', 'Cat']);
    expect(notes).toEqual(['Row 4 is read as a foe. If it is a sum, take it out.']);
  });

  it('is told how to become a comment if it is a heading', async () => {
    expect((await overlord(HEADER, 'Vermin', ...foes)).problems).toEqual([
      {
        where: 'Row 2',
        cause: 'It holds only “Vermin”. Fill in the rest, or start a comment with #.',
      },
    ]);
  });

  it('is read from a table in Markdown', async () => {
    const lines = [HEADER, row('---', '---:'), ...foes];
    const { items } = await overlord(...lines.map((line) => `| ${line.replaceAll(',', ' | ')} |`));
    expect(items.map(nameOf)).toEqual(['Rat', 'Bat']);
  });
});

describe('a secret foe', () => {
  const file = (headers, cells) =>
    aym(`Name,Role,Encounter,${headers}`, `Imp,Caster,Ford,${cells}`);

  it.each([
    ['Hidden,Veiled', 'Yes,✔'],
    ['Hide?,Veil', 'TRUE,x'],
    ['hidden,veiled', 'hidden,ｙｅｓ'],
    ['Hidden,Veiled,Boss', 'yes,yes,no'],
  ])('stays secret under %s', async (headers, cells) => {
    const { items } = await file(headers, cells);
    expect(items).toMatchObject([{ foes: [{ hidden: true, veiled: true }] }]);
  });

  it.each([
    ['Hidden', 'yse', 'Hidden is “yse”, but must be yes or no.'],
    ['Hiden', 'yes', '“Hiden” is not known, but says “yes” of a foe.'],
    ['Hidden,Vieled', 'no,1', '“Vieled” is not known, but says “1” of a foe.'],
    ['Visible', 'no', '“Visible” is not known, but says “no” of a foe.'],
    ['Status', 'Hidden', '“Status” is not known, but says “Hidden” of a foe.'],
    ['', 'x', 'Column 4 has no name, but says “x” of a foe.'],
  ])('is not made public by “%s” and “%s”', async (headers, cells, cause) => {
    expect(await file(headers, cells)).toMatchObject({
      items: [],
      problems: [{ cause: expect.stringContaining(cause) }],
    });
  });

  it('is not suspected in a column of notes, or one marked with #', async () => {
    expect((await file('Notes,# Boss', 'smells,yes')).problems).toEqual([]);
  });

  it('is not made public by a slip in JSON', async () => {
    const sheet = '"sheet": {"name": "Imp", "role": "caster"}';
    const json = (field) =>
      aym('{"encounters": [{"name": "Ford", "foes": [{', sheet, `,${field}}]}]}`);

    expect((await json('"Hidden": "yes"')).items).toMatchObject([{ foes: [{ hidden: true }] }]);
    for (const slip of ['"hiden": true', '"hidden": "yse"', '"hidden": null']) {
      expect((await json(slip)).problems).toMatchObject([{ where: 'Line 3' }]);
    }
    expect((await aym(`{${sheet}, "hidden": true}`)).problems).toHaveLength(1);
  });
});
