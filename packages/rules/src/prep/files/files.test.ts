import { LIMITS } from '@roundkeeper/protocol';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { kit as overlordKit } from '../../games/overlord/index.ts';
import { planImport } from '../import-plan.ts';
import { FIGHTING_GAMES } from '../testing.ts';
import { writeJson } from './json.ts';
import { readShelfFile } from './read.ts';
import { writeCsv } from './write-csv.ts';

const AWKWARD = [
  '=1+1',
  '-Minus',
  '+Plus',
  '@Home',
  "'=Quoted",
  'A, "B"; =C',
  '#1',
  'Éowyn 🐉',
  '007',
];
const asFoe = (sheet) => ({ kind: 'foe', sheet });

describe.each(FIGHTING_GAMES)('the files of $id', ({ id, kit }) => {
  const read = (text) => readShelfFile(new Blob([text]), id, kit);
  const sheets = [...kit.readyMade, ...kit.stockFoes].map(({ sheet }) => kit.sheet.parse(sheet));
  const items = [
    ...sheets.map(asFoe),
    ...AWKWARD.map((name) => asFoe({ ...sheets[0], name })),
    {
      kind: 'encounter',
      name: '=Ambush',
      foes: [
        { sheet: sheets[0], count: 3, side: '-Them', banded: false },
        { sheet: sheets[1], hidden: true, automatic: true },
      ],
    },
  ];

  it('lose nothing on a round trip', async () => {
    expect(await read(writeCsv(items, kit))).toEqual({ items, problems: [], notes: [] });
    expect(await read(writeJson(items, id))).toEqual({ items, problems: [], notes: [] });
  });

  it('hold no cell that a spreadsheet would work out', () => {
    const cells = Papa.parse(writeCsv(items, kit)).data.flat();
    expect(cells).toContain("'=1+1");
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });

  it.each([';', '\t', '|'])('are read when a spreadsheet saves them with %j', async (delimiter) => {
    const [header, ...rows] = Papa.parse(writeCsv(items, kit).trim()).data;
    const shouted = header.map((name) => ` ${name.toUpperCase().replaceAll(' ', '_')} `);
    const table = [shouted, header.map(() => ''), ...rows].map((row) => row.toReversed());
    const text = `\uFEFFMy foes, by name\r\n\r\n${Papa.unparse(table, { delimiter })}\n\n`;
    expect((await read(text)).items).toEqual(items);
  });

  it('add nothing twice to a shelf, and nothing past its limit', async () => {
    const again = (await read(writeCsv(items, kit))).items;
    const shelfOf = (kept) => kept.map((item, at) => ({ id: `i${at}`, item }));
    expect(planImport(again, shelfOf(items.slice(1)))).toEqual({
      fresh: [items[0]],
      updates: [],
      known: items.length - 1,
    });
    expect(planImport(again, shelfOf(Array(LIMITS.shelfItems).fill(items[0]))).obstacle).toContain(
      'room for 0',
    );
  });
});

describe('a file with a problem', () => {
  const HEADER = 'Name,Level,HP,MP,Phys Atk,Phys Def,Evasion,Mag Atk,Mag Def,Resistance,Special';
  const RAT = 'Rat,1,4,4,4,4,4,4,4,4,4';
  const read = (text) => readShelfFile(new Blob([text]), 'overlord', overlordKit);

  it.each([
    ['Bat,1,lots,4,4,4,4,4,4,4,4', 'HP is “lots”, but must be a whole number.'],
    ['Bat,1,-4,4,4,4,4,4,4,4,4', 'HP is “-4”, but must be 0 or more.'],
    ['Bat,1,1.000,4,4,4,4,4,4,4,4', 'could mean thousands or decimals'],
    [',1,4,4,4,4,4,4,4,4,4', 'Name must be filled in.'],
    ['Bat, the Old,1,4,4,4,4,4,4,4,4,4', 'more cells than the header'],
    ['"Bat,1,4,4,4,4,4,4,4,4,4', 'quotation mark is not closed'],
  ])('names the row and cause, and gives no foes: %s', async (row, cause) => {
    expect(await read(`Foes\n${HEADER}\n${RAT}\n\n${row}`)).toMatchObject({
      items: [],
      problems: [{ where: 'Row 5', cause: expect.stringContaining(cause) }],
    });
  });

  it.each([
    ['', 'is empty'],
    [HEADER, 'holds no foes'],
    [RAT, 'No row is a header'],
    [`"Foes\n${HEADER}\n${RAT}`, 'quotation mark is not closed'],
    [`${HEADER}\n"${RAT}\n"Mad" ${RAT}`, 'quotation mark is not closed'],
    [`${HEADER},Lvl\n${RAT},2`, '2 columns for Level'],
    [`${HEADER.replace(',HP', '')}\n${RAT}`, 'no HP column'],
    [`${HEADER},Count\n${RAT},3`, 'name one under Encounter'],
    [
      `${HEADER},Details\n${RAT},"{""jobOthers"":9}"`,
      'Level is “1”, but Details (JSON) makes it “9”',
    ],
    [`${HEADER}\n${`${RAT}\n`.repeat(LIMITS.shelfItems + 2)}`, 'more than 1000'],
    ['x'.repeat(LIMITS.bestiaryBytes + 1), 'larger than'],
    [Buffer.from(`${HEADER}\n${RAT}`, 'utf16le'), 'not UTF-8'],
    ['{"foes": [', 'not valid JSON'],
    ['{"game": "aym", "foes": []}', 'another game'],
    ['[{"name": "Rat"}]', 'stats is missing'],
  ])('is refused with the cause (%#)', async (text, cause) => {
    const { items, problems } = await read(text);
    expect(items).toEqual([]);
    expect(problems[0].cause).toContain(cause);
  });

  it('is not JSON from a chat, with its numbers in quotes', async () => {
    const stats = overlordKit.stockFoes[0].sheet.stats;
    const json = JSON.stringify([
      { name: 'Rat', race: ' Demihuman', stats: { ...stats, hp: '7' } },
    ]);
    const { items } = await read(['```json', json, '```'].join('\n'));
    expect(items).toMatchObject([{ sheet: { race: 'demihuman', stats: { hp: 7 } } }]);
  });

  it('is pointed out if it may be a row of totals', async () => {
    const { items, notes } = await read(`${HEADER}\n${RAT}\nTotal,1.2E+01,4,4,4,4,4,4,4,4,4`);
    expect(items[1].sheet.jobOthers).toBe(12);
    expect(notes).toEqual([expect.stringContaining('If it is a sum')]);
  });

  it('is not one whose encounters and sides differ only in letter case', async () => {
    const file = (...rows) =>
      read([`${HEADER},Encounter,Side`, ...rows.map((row) => `${RAT},${row}`)].join('\n'));
    const typed = await file(
      'The Gate,foes',
      'the gate,',
      'THE  GATE,party',
      'the Gate,Wolves',
      'The gate,wolves.',
    );
    expect(typed.items).toMatchObject([{ name: 'The Gate' }]);
    expect(typed.items[0].foes.map(({ side }) => side)).toEqual([
      'Foes',
      undefined,
      'Party',
      'Wolves',
      'Wolves',
    ]);

    const namesakes = [typed.items[0], { ...typed.items[0], name: 'the gate' }];
    expect((await read(writeCsv(namesakes, overlordKit))).items).toHaveLength(2);
  });

  it.each([',', ';', '\t'])('is not one with nicknames in quotes, split at %j', async (mark) => {
    const rows = [
      '"Night of Bones" foes',
      `${HEADER},Notes`,
      `${RAT.replace('Rat', '"Mad" Meg')},"a,b"`,
      `${RAT.replace('Rat', 'Meg "the Mad"')},"big" one`,
    ];
    const { items, problems } = await read(rows.join('\n').replaceAll(',', mark));
    expect(problems).toEqual([]);
    expect(items.map(({ sheet }) => sheet.name)).toEqual(['"Mad" Meg', 'Meg "the Mad"']);
  });

  it('is not one with a row of notes alone', async () => {
    const { items } = await read(`${HEADER},Notes\n${RAT},big\n,,,,,,,,,,,remember the loot`);
    expect(items).toMatchObject([{ sheet: { name: 'Rat' } }]);
  });

  it('is not one that is merely typed loosely', async () => {
    const { items, notes } = await read(
      `${HEADER}, Loot\n "Rat, Old", 1.0, +4,4,4,4,4,4,4,4,4, cheese`,
    );
    expect(items).toMatchObject([{ sheet: { name: 'Rat, Old', jobOthers: 1, stats: { hp: 4 } } }]);
    expect(notes).toEqual(['Columns that are not read: “Loot”.']);
  });
});
