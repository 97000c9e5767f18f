import { describe, expect, it } from 'vitest';
import { kit as aymKit } from '../../games/aym/index.ts';
import { kit as overlordKit } from '../../games/overlord/index.ts';
import { FIGHTING_GAMES } from '../testing.ts';
import { writeCharacterFile, writeJson } from './json.ts';
import { readCharacterFile, readShelfFile } from './read.ts';

describe.each(FIGHTING_GAMES)('a character of $id', ({ id, kit }) => {
  const sheet = kit.sheet.parse({ ...kit.readyMade[0].sheet, name: 'Zoë' });
  const saved = writeCharacterFile({ sheet: { ...sheet, portrait: 'p1' }, portrait: 'AAEC' }, id);
  const load = (text) => readCharacterFile(new Blob([text]), id, kit);
  const shelve = (text) => readShelfFile(new Blob([text]), id, kit);
  const asFoe = { kind: 'foe', sheet };

  it("carries the picture itself, and not one table's id for it", async () => {
    expect(await load(saved)).toEqual({ sheet, portrait: 'AAEC' });
  });

  it.each([
    ['saved again by Windows', `\uFEFF${saved.replaceAll('\n', '\r\n')}`],
    ['with its game in capitals', saved.replace(`"${id}"`, `" ${id.toUpperCase()}"`)],
    ['with its numbers in quotes', saved.replace(/: (-?\d+)/g, ': "$1"')],
    ['with its keys in capitals', saved.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ['with comments', `// Zoë's\n${saved.replace('"sheet"', '/* a "hero" */ "sheet"')}`],
    ['with trailing commas', saved.replace(/(?<=["\d\]}])\n(?=\s*[\]}])/g, ',\n')],
    ['copied from a chat', ['```json', saved, '```'].join('\n')],
    ['with null for what is empty', saved.replaceAll('""', 'null').replaceAll('[]', 'null')],
    ['as a bare sheet', JSON.stringify(sheet)],
    ['in a list', `[${saved}]`],
    ['alone in a bestiary', writeJson([asFoe], id)],
  ])('is the same to the loader and the bestiary, %s', async (_, text) => {
    expect((await load(text)).sheet).toEqual(sheet);
    expect(await shelve(text)).toEqual({ items: [asFoe], problems: [], notes: [] });
  });

  it('keeps text that looks like a comment or a trailing comma', async () => {
    const name = 'A // "b", ] /* c */';
    expect((await load(JSON.stringify({ ...sheet, name }))).sheet.name).toBe(name);
  });

  it.each([
    ['half a file', saved.slice(0, saved.indexOf('"name"')), 'cut short'],
    ['a lost comma', saved.replace('"Zoë",', '"Zoë"'), /^Line 6: “.*” is not valid JSON/],
    ['a comment left open', saved.replace('"sheet"', '/* "sheet"'), 'cut short'],
    ['endless brackets', '['.repeat(5_000) + ']'.repeat(5_000), 'more than 16 deep'],
    ['some other JSON', '[{"title": "Zoë"}]', 'name is missing'],
    ['another game', saved.replace(id, 'chess'), 'Line 3: This file is for another game: “chess”'],
    ['a sheet with no name', saved.replace('Zoë', ' '), 'Line 5: name is empty. Fill it in.'],
    ['a name twice', saved.replace('"Zoë",', '"Zoë",\n"Name": "Z",'), 'Line 6: “Name” is given'],
    ['a word for a number', saved.replace(/"hp": \d+/, '"hp": "lots"'), 'hp is “lots”, but must'],
    ['null for a number', saved.replace(/"hp": \d+/, '"hp": null'), 'hp is “null”, but must'],
    ['a misspelt field', saved.replace('"hp"', '"hq"'), 'hq is not a field that belongs there'],
    ['a damaged picture', saved.replace('AAEC', '?'), 'portrait is “?”'],
    ['another encoding', Buffer.from(saved, 'latin1'), 'not UTF-8'],
    ['a whole session', '{"format": "x", "log": []}', 'Import it on the home page'],
  ])('says what is wrong with %s, in the words of the bestiary', async (_, text, expected) => {
    const { problems } = await shelve(text);
    const worded = problems.map(({ where, cause }) => (where ? `${where}: ${cause}` : cause));
    expect(worded.join(' ')).toMatch(expected);
    await expect(load(text)).rejects.toThrow(worded[0]);
  });

  it('keeps its portrait in a bestiary that holds the picture, and in no other', async () => {
    const pictured = (portrait) => ({ kind: 'foe', sheet: { ...sheet, portrait } });
    const pictures = [{ id: 'p1', data: 'AAEC' }];

    const both = await shelve(writeJson([pictured('p1'), pictured('p2')], id, pictures));
    expect(both).toEqual({ items: [pictured('p1'), asFoe], problems: [], notes: [], pictures });
    expect((await shelve(JSON.stringify(pictured('p1').sheet))).items).toEqual([asFoe]);
    expect(await load(writeJson([pictured('p1')], id, pictures))).toEqual({
      sheet,
      portrait: 'AAEC',
    });
  });

  it('is not picked from among several', async () => {
    await expect(load(writeJson([asFoe, asFoe], id))).rejects.toThrow('Import it under Prepare');
  });
});

it('takes a choice as the page spells it, and a number for text', async () => {
  const typed = '{"name": "Imp", "role": "Front Lines", "profile": {"age": 25}}';
  const { sheet } = await readCharacterFile(new Blob([typed]), 'aym', aymKit);
  expect(sheet).toMatchObject({ role: 'front-lines', profile: { age: '25' } });
});

it("takes the fan generator's file as a character and as a foe", async () => {
  const stats = 'HP MP PhysicalAttack PhysicalDefense Agility MagicAttack MagicDefense Resistance';
  const fan = { RomajiName1: 'Orla', ...Object.fromEntries(stats.split(' ').map((s) => [s, 9])) };
  const file = (Special) => new Blob([JSON.stringify({ ...fan, Special }, null, 2)]);

  const { sheet } = await readCharacterFile(file('7'), 'overlord', overlordKit);
  expect(sheet).toMatchObject({ name: 'Orla', stats: { evasion: 9, special: 7 } });
  expect((await readShelfFile(file(7), 'overlord', overlordKit)).items).toMatchObject([{ sheet }]);
  expect((await readShelfFile(file('?'), 'overlord', overlordKit)).problems).toEqual([
    { where: 'Line 11', cause: 'Special is “?”, but must be a whole number.' },
  ]);
});
