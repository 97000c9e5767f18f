import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gzipSync } from 'node:zlib';
import { serve } from '../testing/race.ts';

async function servePage(html = '<h1>Roundkeeper</h1>') {
  const webRoot = await mkdtemp(join(tmpdir(), 'roundkeeper-web-'));
  onTestFinished(() => rm(webRoot, { recursive: true }));
  await mkdir(join(webRoot, 'assets'));
  await writeFile(join(webRoot, 'index.html'), html);
  await writeFile(join(webRoot, 'assets/app-1a2b.js'), 'plain');
  await writeFile(join(webRoot, 'assets/app-1a2b.js.gz'), gzipSync('packed'));

  const server = await serve({ webRoot });
  return (path) => fetch(server.url + path);
}

it.each(['/', '/s/abc', '/s/abc/overlay?moment=x'])('serves the page at %s', async (path) => {
  const response = await (await servePage())(path);
  const policy = response.headers.get('content-security-policy');

  expect(await response.text()).toBe('<h1>Roundkeeper</h1>');
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*|https?:/);
});

it('marks the overlay’s page, and no other, as transparent', async () => {
  const get = await servePage('<html lang="en">');
  const pages = ['/s/abc/overlay?layout=party', '/s/overlay'].map(async (path) =>
    (await get(path)).text(),
  );
  expect(await Promise.all(pages)).toEqual(['<html data-overlay lang="en">', '<html lang="en">']);
});

it('serves a hashed file compressed and for good, and no page in place of a missing one', async () => {
  const get = await servePage();
  const script = await get('/assets/app-1a2b.js');

  expect(await script.text()).toBe('packed');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect((await get('/assets/app-old.js')).status).toBe(404);
});
