import { stat } from 'node:fs/promises';
import { expect } from 'vitest';
import { standIns } from '../../server/src/tunnel/testing/index.ts';
import { atTable, button, eventually, inspect, joinAs, test } from './harness/index.ts';

test('a host puts a table online from its Invite, and a friend joins through the tunnel', async ({
  server,
  open,
}) => {
  const programs = await standIns();
  await server.restart({ PATH: programs.PATH });
  const host = await open('laptop', server.loopbackUrl);
  await button(host, 'Host a game').first().click();
  await button(host, 'Open the table').click();

  await button(host, 'Put online').click();
  await host.getByLabel('Host’s link').fill('a guess');
  await button(host, 'Put online').click();
  await host.getByText('not the host’s link').waitFor();
  await host.getByLabel('Host’s link').fill(await server.hostLink());
  await button(host, 'Put online').click();
  await host.getByText('cloudflared is not installed').waitFor();
  await inspect(host, 'online-missing');

  await programs.install();
  await button(host, 'Put online').click();
  const invite = () => host.getByLabel('Invite link').inputValue();
  await eventually(invite).toMatch('https://run-1.trycloudflare.com/s/');
  await inspect(host, 'online-invite');

  const [{ url, pid }] = programs.runs();
  const friend = await open('phone', (await invite()).replace(/^https:..[^/]+/, url));
  await joinAs(friend, 'Wren');
  await friend.goto(url);
  await button(friend, 'Try a fight').first().click();
  await friend.getByLabel('Host’s key').waitFor();

  process.kill(pid, 'SIGKILL');
  await eventually(invite).toMatch('https://run-2.trycloudflare.com/s/');

  await host.goto(server.loopbackUrl);
  await button(host, 'Try a fight').first().click();
  await atTable(host);
});

test('the host’s page goes online and off, backs up, deletes, and takes a seat back', async ({
  server,
  open,
}) => {
  const programs = await standIns();
  await programs.install();
  await server.restart({ PATH: programs.PATH });
  await server.api.create({ game: 'aym', name: 'Old duel' });
  await server.api.create({ game: 'overlord', name: 'The Sunken Keep' });

  const page = await open('phone', `${server.loopbackUrl}/host#wrong`);
  await page.getByLabel('Host’s link').waitFor();
  await page.goto(await server.hostLink());
  await page.getByText('Old duel').waitFor();
  expect(page.url()).toBe(`${server.loopbackUrl}/host`);
  await page.reload();
  await page.getByText('Old duel').waitFor();
  await inspect(page, 'host-page-phone');
  await page.getByRole('link', { name: 'Host a game' }).click();
  await button(page, 'Open the table').waitFor();
  await page.goBack();

  await page.getByLabel('Tailscale').check();
  await button(page, 'Go online').click();
  expect(await page.getByLabel('Public address').inputValue()).toMatch(/ts\.net$/);
  await page.setViewportSize({ width: 1366, height: 800 });
  await inspect(page, 'host-page-online');
  await button(page, 'Go offline').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Go offline' }).click();
  await page.getByText('Not online').waitFor();

  const downloading = page.waitForEvent('download');
  await button(page, 'Download a backup').click();
  expect((await stat(await (await downloading).path())).size).toBeGreaterThan(0);

  await button(page, 'Delete Old duel').click();
  await button(page, 'Delete it for good').click();
  await button(page, 'Delete Old duel').waitFor({ state: 'detached' });

  await button(page, 'Take the GM’s seat').click();
  await button(page, 'Take it').click();
  await page.getByRole('link', { name: 'Sit down here' }).click();
  await atTable(page);
  await button(page, 'Invite').waitFor();
});
