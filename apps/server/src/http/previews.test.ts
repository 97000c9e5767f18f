import { GAMES } from '@roundkeeper/rules/games';
import { imageDimensionsFromData } from 'image-dimensions';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../testing/race.ts';

const WEB = join(import.meta.dirname, '../../../web');

async function serveSite(setup = {}) {
  const webRoot = await mkdtemp(join(tmpdir(), 'roundkeeper-web-'));
  onTestFinished(() => rm(webRoot, { recursive: true }));
  await cp(join(WEB, 'public'), webRoot, { recursive: true });
  await cp(join(WEB, 'index.html'), join(webRoot, 'index.html'));

  const server = await serve({ webRoot, ...setup });
  const page = async (id, headers = {}) =>
    (await server.app.fastify.inject({ url: `/s/${id}`, headers })).body;
  return { server, page };
}

const tag = (html, name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(html)?.[1];

it.each([...GAMES.values()])('previews an invite to $name, with its picture', async (game) => {
  const { server, page } = await serveSite({
    settings: { publicUrl: 'https://table.example.org' },
  });
  const html = await page((await server.create({ game: game.id })).id);
  const picture = new URL(tag(html, 'image'));

  expect([tag(html, 'title'), picture.origin]).toEqual([
    `A game of ${game.name}`,
    'https://table.example.org',
  ]);
  const response = await fetch(server.url + picture.pathname);
  expect(response.headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  expect(imageDimensionsFromData(new Uint8Array(await response.arrayBuffer()))).toEqual({
    type: 'jpeg',
    width: Number(tag(html, 'image:width')),
    height: Number(tag(html, 'image:height')),
  });
});

it('is the same for every table of a game', async () => {
  const { server, page } = await serveSite();
  const one = await server.create({ game: 'aym', name: 'Our secret', seatName: 'Ann', demo: true });
  const other = await server.create({ game: 'aym' });

  expect(await page(one.id)).toBe(await page(other.id));
});

it('uses the address that was asked for, as text, where there is no public one', async () => {
  const { server, page } = await serveSite({ settings: { trustProxy: 1 } });
  const { id } = await server.create({ game: 'race' });
  const behindProxy = { host: 'table.test', 'x-forwarded-proto': 'https' };

  expect(tag(await page(id, behindProxy), 'image')).toBe('https://table.test/icon-512.png');
  expect(tag(await page(id, { host: 'a"$&b' }), 'image')).toBe('http://a&#34;$&#38;b/icon-512.png');
});

it.each([
  ['there is no such table', async () => undefined],
  ['the store fails', () => Promise.reject(new Error('Down'))],
  ['the store hangs', () => new Promise(() => {})],
])('serves the page without one if %s', async (_, session) => {
  const { page } = await serveSite({ wrapStore: (store) => ({ ...store, session }) });
  const html = await page('abc');

  expect([html.includes('<title>Roundkeeper'), tag(html, 'title')]).toEqual([true, undefined]);
});
