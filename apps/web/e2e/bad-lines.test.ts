import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { FaultyProxy } from '../../server/src/testing/proxy.ts';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';

const WEEK_MS = 7 * 24 * 3_600_000;

/** A fight, reached through a proxy on loopback, which a browser takes for a secure origin. */
async function behindProxy({ server, gather, open }, faults = {}) {
  const party = await gather({ game: 'overlord', demo: true });
  const proxy = await FaultyProxy.before(server.loopbackUrl, faults);
  const visit = async (screen, key, path = '') =>
    atTable(await open(screen, `${proxy.url}/s/${party.id}${path}#${key}`));
  const seat = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const said = async () =>
    (await party.api.feed()).entries.filter(({ kind }) => kind === 'chat').map(({ text }) => text);
  return { party, proxy, visit, seat, said };
}

const statusOf = (page: Page) => page.locator('[data-status]').getAttribute('data-status');

test('a page that wakes on a dead line is not live until it has caught up', async ({
  server,
  gather,
  open,
}) => {
  const { party, proxy, visit, seat } = await behindProxy({ server, gather, open });
  const pages = [await visit('phone', seat.token), await visit('laptop', party.invites.spectator)];
  const wakes = {
    shown: () => document.dispatchEvent(new Event('visibilitychange')),
    online: () => dispatchEvent(new Event('online')),
    restored: () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    slept: () => {
      const { now } = Date;
      Date.now = () => now() + 30_000;
    },
  };

  for (const [name, wake] of Object.entries(wakes)) {
    proxy.blackHole();
    proxy.faults = { down: true };
    await party.api.send({ type: 'chat.say', text: `Missed until ${name}` });
    for (const page of pages) {
      await page.evaluate(wake);
      await eventually(() => statusOf(page)).toBe('reconnecting');
    }

    proxy.faults = {};
    for (const page of pages) {
      await atTable(page);
      expect(await feedLines(page, `Missed until ${name}`).count()).toBe(1);
    }
  }
});

test('a player, a spectator and the overlay get past a proxy that stalls WebSockets', async ({
  server,
  gather,
  open,
}) => {
  const faults = { webSockets: 'stalled' };
  const { party, visit, seat } = await behindProxy({ server, gather, open }, faults);
  const [wren, spectator, overlay] = await Promise.all([
    visit('laptop', seat.token),
    visit('phone', party.invites.spectator),
    visit('laptop', party.invites.spectator, '/overlay'),
  ]);

  await say(wren, 'Can you hear me?');
  await seesInFeed(spectator, 'Can you hear me?');
  await overlay.getByRole('list', { name: 'Latest' }).getByText('Can you hear me?').waitFor();
});

test('the page opens offline, and its outbox goes once, from whichever tab', async ({
  server,
  gather,
  open,
}) => {
  const { proxy, visit, seat, said } = await behindProxy({ server, gather, open });
  const wren = await visit('laptop', seat.token);
  await wren.evaluate(() => navigator.serviceWorker.ready);

  proxy.loseAnswers();
  await say(wren, 'Stored, but never answered');
  await eventually(said).toHaveLength(1);
  proxy.faults = { down: true };
  proxy.hangUp();
  await wren.context().setOffline(true);
  await say(wren, 'Never left');
  await wren.getByRole('alert', { name: 'You are offline.' }).getByText('2 actions').waitFor();

  await wren.reload();
  await wren.getByText('You are offline.').waitFor();
  await inspect(wren, 'offline-table');
  const other = await wren.context().newPage();
  await other.goto('/');
  await other.getByText('You are offline.').waitFor();
  await inspect(other, 'offline-home');
  await other.goto(wren.url());

  proxy.faults = {};
  await wren.context().setOffline(false);
  for (const tab of [wren, other]) await seesInFeed(tab, 'Never left');
  await say(other, 'Back');
  await seesInFeed(wren, 'Back');
  expect(await said()).toEqual(['Stored, but never answered', 'Never left', 'Back']);

  const cached = await wren.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached.filter((path) => !path.startsWith('/assets/'))).toEqual(['/']);
});

test('words from last week wait to be asked for, and refused ones are kept', async ({
  server,
  gather,
  open,
}) => {
  const { party, proxy, visit, seat, said } = await behindProxy({ server, gather, open });
  const wren = await visit('laptop', seat.token);
  await wren.evaluate(() => navigator.serviceWorker.ready);
  proxy.faults = { down: true };
  proxy.hangUp();
  await say(wren, 'I open the door');
  await say(wren, 'No, wait');

  await wren.addInitScript(`{ const { now } = Date; Date.now = () => now() + ${WEEK_MS}; }`);
  await wren.reload();
  await wren.getByText('The server cannot be reached.').waitFor();
  proxy.faults = {};
  const held = (text: string) => wren.getByRole('alert').filter({ hasText: text });
  await held('I open the door').waitFor();
  await wren.setViewportSize({ width: 360, height: 740 });
  await inspect(wren, 'held-commands');
  await held('No, wait').getByRole('button', { name: 'Discard' }).click();
  expect(await said()).toEqual([]);

  await party.api.send({ type: 'seat.mute', seat: seat.seat, muted: true });
  await button(wren, 'Send now').click();
  await held('muted').waitFor();
  await party.api.send({ type: 'seat.mute', seat: seat.seat, muted: false });
  await wren.reload();
  await held('I open the door').getByRole('button', { name: 'Send now' }).click();
  await eventually(said).toEqual(['I open the door']);
});

test('a form that was sent before a reload is cleared once that is taken', async ({
  gather,
  server,
}) => {
  const page = await (await gather({ game: 'ld50', gm: false, trial: true })).host('laptop');
  const written = (label: string) => page.getByLabel(label).inputValue();
  await page.getByLabel('A question for the Oracle').fill('Is it locked?');
  await page.getByLabel('Add to the story').fill('It rains');
  await server.kill();
  await button(page, 'Write').click();

  const href = page.url();
  await page.goto('about:blank');
  await server.start();
  await page.goto(href);
  await seesInFeed(page, 'It rains');
  await eventually(() => written('Add to the story')).toBe('');
  expect(await written('A question for the Oracle')).toBe('Is it locked?');
});

test('a page that outlives an upgrade loads again, with what was typed', async ({
  gather,
  server,
}) => {
  const wren = await (await gather({ game: 'overlord', demo: true })).player('Wren', 'laptop');
  const box = wren.getByRole('textbox', { name: 'Message', exact: true });
  await box.fill('Half a thought');
  const body = '<script type="module" src="/assets/index-newer.js"></script>';
  await wren.route('/', (route) => route.fulfill({ contentType: 'text/html', body }));

  await Promise.all([wren.waitForEvent('load'), server.restart()]);
  await atTable(wren);
  expect(await box.inputValue()).toBe('Half a thought');
});

test('the screen stays awake for as long as a fight lasts', async ({ server, gather, open }) => {
  const { party, visit } = await behindProxy({ server, gather, open });
  const page = await visit('phone', party.invites.spectator);
  await page.addInitScript(() => {
    const { request } = WakeLock.prototype;
    window.locks = [];
    WakeLock.prototype.request = async function (type) {
      const lock = await request.call(this, type);
      window.locks.push(lock);
      return lock;
    };
  });
  const session = await page.context().newCDPSession(page);
  const { browserContextId } = (await session.send('Target.getTargetInfo')).targetInfo;
  const browser = await page.context().browser().newBrowserCDPSession();
  await browser.send('Browser.grantPermissions', {
    browserContextId,
    permissions: ['wakeLockScreen'],
  });
  await page.reload();
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);

  await eventually(held).toBe(1);
  await party.api.send({ type: 'fight.end' });
  await eventually(held).toBe(0);
});
