import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { LIMITS } from '@roundkeeper/protocol';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { atTable, button, eventually, fromMenu, inspect, test } from './harness/index.ts';

const setup = { game: 'ld50', demo: true };

/** Without a speed, it lifts the limit. */
async function throttle(page: Page) {
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  return (speed = -1) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: speed,
      uploadThroughput: speed,
    });
}

async function longSession(gather) {
  const party = await gather(setup);
  const text = 'x'.repeat(LIMITS.message);
  for (let line = 0; line < 300; line++) await party.api.send({ type: 'chat.say', text });
  return party;
}

async function partWay(page: Page, name: string) {
  const bar = page.getByRole('progressbar', { name });
  await eventually(async () => Number(await bar.getAttribute('value'))).toBeGreaterThan(2);
  expect(Number(await bar.getAttribute('value'))).toBeLessThan(100);
}

function requestsTo(page: Page, path: string) {
  const seen: string[] = [];
  page.on('request', (sent) => sent.url().includes(path) && seen.push(sent.url()));
  return seen;
}

async function choose(home: Page, text: string, padding = 0) {
  await button(home, /Import/).click();
  const buffer = Buffer.from(text.replace('{', `{${' '.repeat(padding)}`));
  await home.getByLabel('Exported file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  return home.getByRole('dialog').getByRole('button', { name: 'Import', exact: true });
}

/** A proxy to the test's own server, with a handler of its own for imports. */
async function proxyTo(server, onImport) {
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const forward = () =>
      new Promise((resolve) =>
        incoming.pipe(request(server.loopbackUrl + url, { method, headers }, resolve)),
      );
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    if (url === '/api/imports') void onImport({ incoming, outgoing, forward, relay });
    else void forward().then(relay);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  return server.url.replace(/\d+$/, proxy.address().port);
}

test('an export shows how far it is, can be cancelled, and starts once', async ({ gather }) => {
  const party = await longSession(gather);

  for (const [page, name] of [
    [await party.host(), /whole session/],
    [await party.player('Mara'), /what you have seen/],
  ]) {
    await fromMenu(page, 'Export');
    await button(page, name).waitFor();
    const limitTo = await throttle(page);
    const asked = requestsTo(page, '/export');
    const saved = [];
    page.on('download', (file) => saved.push(file));

    await limitTo(30_000);
    await button(page, name).dblclick();
    await page.keyboard.press('Enter');
    await partWay(page, 'Downloading the session…');
    await inspect(page, `exporting-${page.viewportSize().width}`);
    await button(page, 'Cancel').press('Enter');
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    expect(asked).toHaveLength(1);

    // The focus is back on the button that began it.
    await limitTo();
    await page.keyboard.press('Enter');
    await page.getByText('The file is ready').waitFor();
    await eventually(() => saved).toHaveLength(1);
    expect(JSON.parse(await readFile(await saved[0].path(), 'utf8')).rev).toBeGreaterThan(300);
  }
});

test('the dice check shows how far it is, and can be cancelled', async ({ gather }) => {
  const phone = await (await longSession(gather)).host('phone');
  await fromMenu(phone, 'Check the dice');
  await button(phone, 'Check now').waitFor();
  const limitTo = await throttle(phone);

  await limitTo(30_000);
  await button(phone, 'Check now').click();
  await partWay(phone, 'Downloading the session…');
  await inspect(phone, 'checking-dice');
  await button(phone, 'Cancel').click();

  await limitTo();
  await button(phone, 'Check now').click();
  await button(phone, 'Check again').waitFor();
  expect(await phone.getByRole('alert').count()).toBe(0);
});

test('an import shows how far it is, can be cancelled, and starts once', async ({
  gather,
  open,
  server,
}) => {
  const file = await (await (await gather(setup)).api.export()).text();
  const home = await open('phone', server.url);
  const start = await choose(home, file, 3_000_000);
  const limitTo = await throttle(home);
  const sent = requestsTo(home, '/api/imports');

  await limitTo(100_000);
  await start.dblclick();
  await home.keyboard.press('Enter');
  await partWay(home, 'Sending the file…');
  await inspect(home, 'importing');
  await button(home, 'Cancel').click();
  expect(sent).toHaveLength(1);

  await limitTo();
  await start.press('Enter');
  await atTable(home);
});

test('a large file is refused before it has been sent, with the cause', async ({
  gather,
  open,
  server,
}) => {
  const file = await (await (await gather(setup)).api.export()).text();
  await server.restart({ CREATE_KEY: 'open sesame' });
  const home = await open('phone', server.url);
  const start = await choose(home, file, 30_000_000);
  const limitTo = await throttle(home);

  await limitTo(200_000);
  await home.getByLabel('Host’s key').fill('open barley');
  await start.click();
  await eventually(() => home.getByRole('alert').innerText()).toMatch(/key/);
  await inspect(home, 'import-refused');

  await limitTo();
  await home.getByLabel('Host’s key').fill('open sesame');
  await start.click();
  await atTable(home);
});

test('an import that is cancelled while the server checks it leaves no session', async ({
  gather,
  open,
  server,
}) => {
  const file = await (await (await gather(setup)).api.export()).text();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const url = await proxyTo(server, async ({ forward, relay }) => {
    const answer = await forward();
    await released;
    relay(answer);
  });

  const home = await open('laptop', url);
  await (await choose(home, file)).click();
  await home.getByRole('progressbar', { name: 'The server is checking it' }).waitFor();
  await inspect(home, 'import-checking');
  await button(home, 'Cancel').click();

  const deleted = home.waitForResponse((answer) => answer.request().method() === 'DELETE');
  release();
  expect((await deleted).status()).toBe(204);
  expect(new URL(home.url()).pathname).toBe('/');
});

test('an import that a proxy finds too large says so', async ({ open, server }) => {
  const url = await proxyTo(server, ({ incoming, outgoing }) => {
    incoming.resume();
    outgoing.writeHead(413, { 'content-type': 'text/html' }).end('<h1>413</h1>');
  });

  const home = await open('laptop', url);
  await (await choose(home, '{}')).click();
  await eventually(() => home.getByRole('alert').innerText()).toMatch(/proxy.*large/);
});
