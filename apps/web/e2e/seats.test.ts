import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';

async function manage(page: Page, name: string, item: string) {
  await button(page, `Manage ${name}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

const signedOut = (page: Page) =>
  page.getByRole('heading', { name: 'This link no longer works' }).waitFor();

test('the GM sees who is here, and mutes, promotes and removes', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const [gm, wren] = [await party.host(), await party.player('Wren', 'laptop')];
  await party.spectator();

  await button(gm, '2 online, 1 watching').click();
  await manage(gm, 'Wren', 'Mute');
  await wren.getByText('You are muted at this table.').waitFor();
  await inspect(gm, 'seats-laptop');
  await manage(gm, 'Wren', 'Unmute');
  await seesInFeed(wren, 'can speak again');
  await say(wren, 'Thank you');
  await seesInFeed(gm, 'Thank you');

  await gm.getByRole('tab', { name: 'Who plays whom' }).click();
  await gm
    .getByRole('combobox', { name: /^Who plays/ })
    .first()
    .selectOption('Wren');
  await seesInFeed(wren, 'Wren plays');
  await inspect(gm, 'casting-laptop');
  await gm.getByRole('tab', { name: 'People' }).click();

  await manage(gm, 'Wren', 'Make a GM');
  await button(gm, 'Make a GM').waitFor();
  expect(await gm.getByText('give up the keys').count()).toBe(0);
  await button(gm, 'Make a GM').click();
  await wren.getByText('Wren · GM').waitFor();

  await manage(gm, 'Wren', 'Remove');
  await button(gm, 'Remove').click();
  await signedOut(wren);
});

test('a host is told that making the first GM gives away the keys', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false });
  const [host, wren] = [await party.host('phone'), await party.player('Wren')];

  await button(host, /^2 online/).click();
  await manage(host, 'Wren', 'Make a GM');
  await host.getByText('You also give up the keys: Wren becomes the host').waitFor();
  await inspect(host, 'first-gm-phone');
  await button(host, 'Make a GM').click();
  await button(wren, 'Yes').click();
  await seesInFeed(host, 'Wren holds the keys now.');
});

test('the GM closes the chat to spectators, who still see the game', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const [gm, spectator] = [await party.host(), await party.spectator()];
  await say(gm, 'Welcome, everybody');
  await seesInFeed(spectator, 'Welcome, everybody');

  await button(gm, '1 online, 1 watching').click();
  await gm.getByRole('switch', { name: /^Spectators can read/ }).click();
  await gm.getByRole('switch', { name: /^Spectators can read/, checked: false }).waitFor();
  await closeDialog(gm);
  await say(gm, 'Between ourselves');
  await seesInFeed(gm, 'Between ourselves');

  await seesInFeed(spectator, await party.move());
  expect(await feedLines(spectator, 'Between ourselves').count()).toBe(0);
});

test('a locked table and a replaced invite keep strangers out', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  await fromMenu(gm, 'Seats');
  await gm.getByRole('switch', { name: 'Lock the table' }).click();
  await seesInFeed(gm, 'lock the table');
  await closeDialog(gm);

  const stranger = await open('phone', server.link(party.id, party.invites.player));
  await stranger.getByText('This table is locked').waitFor();

  await button(gm, 'Invite').click();
  await button(gm, 'Replace this link').click();
  await button(gm, 'Replace it').click();
  await eventually(() => gm.getByLabel('Invite link').inputValue()).not.toContain(
    party.invites.player,
  );
  await stranger.reload();
  await signedOut(stranger);
});

test('a seat moves by its own link, by a request, and by a new link from the GM', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, phone] = [await party.host(), await party.player('Wren')];

  await button(phone, 'Table menu').click();
  await inspect(phone, 'menu-phone');
  await phone.getByRole('menuitem', { name: 'Seats' }).click();
  await manage(phone, 'Wren', 'Move to another device');
  const tablet = await open('phone', await phone.getByLabel('Seat link').inputValue());
  await inspect(phone, 'move-phone');
  await tablet.getByText('Wren · Player').waitFor();

  const laptop = await open('laptop', server.link(party.id, party.invites.player));
  await button(laptop, 'Wren').click();
  await laptop.getByText('Waiting to be let back in').waitFor();
  await button(gm, 'Let them in').click();
  await laptop.getByText('Wren · Player').waitFor();
  await signedOut(tablet);

  await fromMenu(gm, 'Seats');
  await manage(gm, 'Wren', 'Move to another device');
  await button(gm, 'Make a new link').click();
  await signedOut(laptop);
  await tablet.goto(await gm.getByLabel('Seat link').inputValue());
  await atTable(tablet);
});

test('a host without a GM hands on the keys', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  const [host, wren] = [await party.host(), await party.player('Wren')];
  await fromMenu(host, 'Seats');
  await manage(host, 'Wren', 'Hand over the keys');
  await button(host, 'Hand them over').click();
  await wren.getByText('Wren · Host').waitFor();
});

test('the GM renames the table, and deletes it for everybody', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host('phone'), await party.player('Wren')];

  await fromMenu(gm, 'Settings');
  await gm
    .getByLabel('Name of the table')
    .fill('The Exceedingly Long Night of the Seven Sunken Bells');
  await gm.keyboard.press('Enter');
  await wren.getByRole('heading', { name: /Seven Sunken Bells/ }).waitFor();
  await inspect(gm, 'settings-phone');

  await button(gm, 'Delete this session').click();
  await button(gm, 'Delete for everybody').click();
  await wren.getByRole('heading', { name: 'No such table' }).waitFor();
  await button(gm, 'Host a game').waitFor();
  expect(await gm.getByText('Your tables').count()).toBe(0);
});
