import { expect, it } from 'vitest';
import { promptsIn } from '../setup/table-text.ts';
import { PACKS } from './index.ts';
import { readPack, writePack } from './pack-file.ts';

const loaded = async (content) => promptsIn(await readPack(new Blob([content])));

it.each(PACKS)('$name has a hundred different words, and saves as it came', async ({ load }) => {
  const { default: list } = await load();
  expect(new Set(promptsIn(list)).size).toBe(100);
  expect(promptsIn(list)).toHaveLength(100);
  expect(await loaded(writePack(list))).toEqual(promptsIn(list));
});

it('keeps weights and odd entries through a file', async () => {
  const saved = writePack('1-2 Fog\n3 "7 seals"\n4 "Salt, iron"');
  expect(await loaded(saved)).toEqual(['Fog', 'Fog', '7 seals', 'Salt, iron']);
});

it('reads a list as Windows saves it', async () => {
  expect(await loaded('\ufeffFog\r\nCafé\r\n\r\n')).toEqual(['Fog', 'Café']);
});

it.each(['# My pack\nFog\nIron', '```\nFog\nIron\n```', 'sep=;\nFog\n""\nIron'])(
  'takes no heading or wrapper for a prompt in %j',
  async (list) => {
    expect(await loaded(list)).toEqual(['Fog', 'Iron']);
  },
);

it.each([
  ['an empty file', ' \n', 'empty'],
  ['another encoding', Uint8Array.of(0x43, 0x61, 0x66, 0xe9), 'UTF-8'],
  ['too many prompts', 'Fog\n'.repeat(501), 'more than 500 entries'],
  ['a huge file', 'x'.repeat(200_000), 'too large'],
])('refuses %s, and says why', async (_, content, cause) => {
  await expect(loaded(content)).rejects.toThrow(cause);
});
