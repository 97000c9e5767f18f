import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  joinAs,
  seesInFeed,
  test,
} from './harness/index.ts';
import { notificationsOn } from './harness/notifications.ts';

test('a newcomer tries a fight in one tap, and finds it again from the home page', async ({
  server,
  open,
}) => {
  const page = await open('phone', server.url);
  await button(page, 'Host a game').waitFor();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await inspect(page, 'home-phone');

  await button(page, 'Try a fight').first().click();
  await atTable(page);
  await page.getByText('Practice: kept 24 hours').waitFor();
  await inspect(page, 'trial-phone');
  const address = page.url();
  expect(address).not.toContain('#');

  await page.getByRole('link', { name: 'Roundkeeper home' }).click();
  await page.getByRole('region', { name: 'Your tables' }).getByRole('link').click();
  await atTable(page);
  expect(page.url()).toBe(address);
});

test('a host opens a table, and a friend joins by its link and keeps the seat', async ({
  server,
  open,
}) => {
  const host = await open('laptop', server.url);
  await button(host, 'Host a game').waitFor();
  await inspect(host, 'home-laptop');

  await button(host, 'Host a game').click();
  await host.getByLabel('Your name').fill('Raven');
  await host.getByLabel('Name of the table').fill('The Sunken Crypt');
  await host.getByLabel('Play by post').check();
  await inspect(host, 'host-laptop');
  await host.getByText('House rules', { exact: true }).click();
  const rule = host.getByRole('switch').first();
  const ruleName = String(await rule.getAttribute('aria-label'));
  await rule.click();
  const chosen = await rule.isChecked();
  await inspect(host, 'host-rules-laptop');
  await button(host, 'Open the table').click();

  await host.getByRole('img', { name: 'QR code' }).waitFor();
  await button(host, 'Copy').click();
  await host.getByText('Link copied.').waitFor();
  await inspect(host, 'invite-laptop');

  const friend = await open('phone', await host.getByLabel('Invite link').inputValue());
  await friend.getByRole('heading', { name: 'The Sunken Crypt' }).waitFor();
  await inspect(friend, 'join-phone');
  await joinAs(friend, 'Wren');
  await closeDialog(host);
  await button(host, '2 online').waitFor();
  await inspect(host, 'empty-table-laptop');

  await friend.reload();
  await friend.getByText('Wren · Player').waitFor();
  await fromMenu(friend, 'House rules');
  await friend.getByText('Play by post').waitFor();
  const listed = friend.getByRole('dialog').getByRole('listitem').filter({ hasText: ruleName });
  await listed.getByText(chosen ? 'on' : 'off', { exact: true }).waitFor();
  await inspect(friend, 'rules-phone');
});

test('an invite that works only on this computer says so, unless there is a public address', async ({
  server,
  open,
}) => {
  const { id, token } = await server.api.create({ game: 'overlord' });
  const host = await atTable(await open('laptop', `${server.loopbackUrl}/s/${id}#${token}`));
  await button(host, 'Invite').click();
  await host.getByText('works only on this computer').waitFor();
  await inspect(host, 'invite-loopback');

  await server.restart({ PUBLIC_URL: 'https://table.example.org' });
  await host.reload();
  await button(host, 'Invite').click();
  expect(await host.getByLabel('Invite link').inputValue()).toMatch(
    `https://table.example.org/s/${id}#`,
  );
  expect(await button(host, 'Put online').count()).toBe(0);
});

test('on a secure origin the page can be installed, and offers notifications', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const secure = await open('laptop', `${server.loopbackUrl}/s/${party.id}#${party.api.token}`);
  const plain = await party.host();
  const lookAt = (isLooking) =>
    secure.evaluate((hasFocus) => {
      document.hasFocus = () => hasFocus;
      dispatchEvent(new Event(hasFocus ? 'focus' : 'blur'));
    }, isLooking);

  const devtools = await secure.context().newCDPSession(secure);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await secure.context().grantPermissions(['notifications']);
  await fromMenu(secure, 'Settings');
  await secure.getByRole('switch', { name: /Notify me/ }).click();
  await secure.getByRole('switch', { name: /Notify me/, checked: true }).waitFor();
  await lookAt(false);
  const { seat } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  await server.api.askToReturn(party.id, { invite: party.invites.player, seat });
  await eventually(() => notificationsOn(secure)).toMatchObject([
    { title: 'Somebody is at the door' },
  ]);
  await lookAt(true);
  await eventually(() => notificationsOn(secure)).toEqual([]);

  await fromMenu(plain, 'Settings');
  await plain.getByRole('switch', { name: /Chime/ }).waitFor();
  expect(await plain.getByRole('switch', { name: /Notify me/ }).count()).toBe(0);
});

test('a link that leads nowhere says why', async ({ server, open, gather }) => {
  const { id } = await gather({ game: 'overlord' });
  const page = await open('phone', `${server.url}/s/${id}`);
  await page.getByRole('heading', { name: 'You need an invite' }).waitFor();

  await page.goto(server.link(id, 'wrong'));
  await page.getByRole('heading', { name: 'This link no longer works' }).waitFor();

  await page.goto(server.link('0'.repeat(id.length), 'wrong'));
  await page.getByRole('heading', { name: 'No such table' }).waitFor();
  await inspect(page, 'dead-end-phone');
});

test('an export opens from the home page, and a file that is none is turned down', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  await party.api.send({ type: 'chat.say', text: 'Kept for the record' });
  const buffer = Buffer.from(await (await party.api.export()).arrayBuffer());

  const page = await open('laptop', server.url);
  const pick = (buffer: Buffer) =>
    page
      .getByLabel('Exported file')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await button(page, 'Import a session').click();
  await pick(Buffer.from('{"shopping": ["eggs"]}'));
  await button(page, 'Import').click();
  await page.getByRole('alert').waitFor();
  await inspect(page, 'import-laptop');

  await pick(buffer);
  await button(page, 'Import').click();
  await seesInFeed(page, 'Kept for the record');
});

test('a server that wants a key asks for it', async ({ server, open }) => {
  await server.restart({ CREATE_KEY: 'open-sesame-open-sesame' });
  const page = await open('phone', server.url);
  await button(page, 'Try a fight').first().click();

  await page.getByLabel('Host’s key').fill('guess');
  await button(page, 'Open the table').click();
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Host’s key').fill('open-sesame-open-sesame');
  await button(page, 'Open the table').click();
  await atTable(page);
});

test('the chosen theme outlasts a reload', async ({ server, open }) => {
  const page = await open('laptop', server.url);
  await page.getByLabel('Light').check();
  await page.reload();
  await eventually(() => page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe(
    'light',
  );
});
