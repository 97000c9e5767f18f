import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { answer, Device, StandIn, WEBHOOK } from '../../server/src/notices/testing.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  test,
} from './harness/index.ts';
import { notificationsOn } from './harness/notifications.ts';
import { deliverPush, postingTo, standInForPush } from './harness/push.ts';

test('a player by post is offered notifications, is called when away, and turns them off', async ({
  server,
  open,
  gather,
}) => {
  const service = await StandIn.start();
  await server.restart(postingTo(service.url));
  const party = await gather({ game: 'ld50', name: 'The Salt Road', timed: false });
  const wren = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const whisper = () => party.api.send({ type: 'chat.whisper', text: 'Run', to: wren.seat });

  const device = new Device(service);
  const phone = await open('phone', server.loopbackUrl, { permissions: ['notifications'] });
  await phone.context().addInitScript(standInForPush(device));
  await phone.goto(`/s/${party.id}#${wren.token}`);
  await button(await atTable(phone), 'Notify me').waitFor();
  await inspect(phone, 'notification-offer');
  await button(phone, 'Notify me').click();
  await phone.getByText('even when this page is closed').waitFor();
  device.serverKey = await phone.evaluate(() => localStorage.getItem('subscribed-with'));

  // She is looking, so this one does not call her.
  await whisper();
  await phone.getByText('Run', { exact: true }).first().waitFor({ state: 'attached' });
  await phone.goto('/');
  await party.api.send({ type: 'table.arrange', name: 'The Salt Sea' });
  await whisper();

  const call = {
    title: 'A whisper for you',
    body: 'The Salt Sea',
    path: `/s/${party.id}?seat=${wren.seat}`,
  };
  await eventually(() => device.messages).toMatchObject([call]);
  await deliverPush(phone, device.messages[0]);
  await eventually(() => notificationsOn(phone)).toEqual([call]);

  const [worker] = phone.context().serviceWorkers();
  const opened = await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = resolve;
      const tap = new NotificationEvent('notificationclick', { notification });
      self.dispatchEvent(Object.assign(tap, { waitUntil() {} }));
    });
  });
  await phone.goto(opened);

  await fromMenu(await atTable(phone), 'Settings');
  const withdrawn = phone.waitForResponse((response) => response.url().endsWith(device.hash));
  await phone.getByRole('switch', { name: /Notify me/, checked: true }).click();
  expect((await withdrawn).status()).toBe(200);
});

test('a phone that gets many calls close together keeps them all', async ({ server, open }) => {
  const phone = await open('phone', server.loopbackUrl, { permissions: ['notifications'] });
  expect(await notificationsOn(phone)).toEqual([]);

  const paths = Array.from({ length: 100 }, (_, index) => `/s/${index}`);
  await Promise.all(
    paths.map(async (path, index) => {
      await sleep(index * 10);
      await deliverPush(phone, { title: 'Your turn', body: 'The Salt Road', path, tag: path });
    }),
  );

  await eventually(() => notificationsOn(phone)).toHaveLength(paths.length);
});

test('a GM connects Discord, a player is mentioned, and a deleted webhook shows', async ({
  server,
  gather,
}) => {
  const discord = await StandIn.start();
  await server.restart(postingTo(discord.url));
  const party = await gather({ game: 'aym', demo: true });
  const gm = await party.host();

  await fromMenu(gm, 'Settings');
  await gm.getByLabel('Discord webhook').fill('https://discord.gg/abc');
  await button(gm, 'Connect').click();
  await gm.getByText('That is not the address of a Discord webhook').waitFor();
  await inspect(gm, 'discord-refused');
  await gm.getByLabel('Discord webhook').fill(WEBHOOK);
  await gm.keyboard.press('Enter');
  await gm.getByText('are posted to Discord').waitFor();
  await gm.getByLabel('Your Discord user ID').fill('111111111111111111');
  await button(gm, 'Save').click();
  await gm.getByText('Discord will mention you').waitFor();
  await inspect(gm, 'discord-connected');
  await closeDialog(gm);

  await party.move();
  await eventually(() => discord.channel).toContainEqual(expect.stringMatching(/\*\* <@1{18}>$/));
  const wren = await party.player('Wren');
  await fromMenu(wren, 'Settings');
  await wren.getByLabel('Your Discord user ID').waitFor();
  expect(await button(wren, 'Disconnect').count()).toBe(0);
  await inspect(wren, 'discord-player');

  discord.always = answer(404);
  await party.api.send({ type: 'dice.roll', notation: 'd6' });
  await eventually(() => party.api.json('/notices')).toMatchObject({ discord: 'gone' });
  await fromMenu(gm, 'Settings');
  await gm.getByText('The webhook was deleted in Discord').waitFor();
  await button(gm, 'Disconnect').click();
  await gm.getByText('The webhook was deleted in Discord').waitFor({ state: 'detached' });
});
