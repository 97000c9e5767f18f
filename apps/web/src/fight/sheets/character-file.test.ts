import { baseSheet } from '@roundkeeper/rules/encounter';
import { expect, it } from 'vitest';
import { readCharacterFile, writeCharacterFile } from './character-file.ts';

const reader = { game: 'brawl', sheet: baseSheet };
const saved = writeCharacterFile('brawl', {
  sheet: { name: 'Zoë', portrait: 'p1' },
  portrait: 'AAEC',
});

it("carries the picture itself, and not one table's id for it", () => {
  expect(readCharacterFile(saved, reader)).toEqual({ sheet: { name: 'Zoë' }, portrait: 'AAEC' });
});

it('reads a file that Windows has saved again', async () => {
  const file = new Blob(['\uFEFF', saved.replaceAll('\n', '\r\n')]);
  expect(readCharacterFile(await file.text(), reader).sheet).toEqual({ name: 'Zoë' });
});

it("lets the game read another tool's file", () => {
  const readForeign = (file) => ({ name: file.Title });
  expect(readCharacterFile('{"Title":"Vex"}', { ...reader, readForeign }).sheet.name).toBe('Vex');
});

it.each([
  ['half a file', saved.slice(0, 40), 'not JSON'],
  ['some other JSON', '[1]', 'not a character file'],
  ['another game', saved.replace('brawl', 'chess'), 'another game (chess)'],
  ['a sheet with no name', saved.replace('Zoë', ' '), 'name: is empty'],
  ['a damaged picture', saved.replace('AAEC', '?'), 'portrait'],
  ['another encoding', saved.replace('ë', '\uFFFD'), 'UTF-8'],
])('says what is wrong with %s', (_, text, cause) => {
  expect(() => readCharacterFile(text, reader)).toThrow(cause);
});
