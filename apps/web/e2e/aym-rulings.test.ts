import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const stage = (page: Page) => page.getByRole('region', { name: 'The stage' });
const ADA = {
  name: 'Ada',
  role: 'caster',
  // With no dice in the stat, a check comes to its ranks.
  skills: [{ name: 'Climb', stat: 'physAtk', ranks: 7 }],
  inventory: [{ name: 'Potion', kind: 'heal', amount: 10, count: 2 }],
};

/** Wren plays Ada on a small phone, and the host has Bo. */
async function camp({ gather, server, open }, setup = {}) {
  const party = await gather({ game: 'aym', timed: false, ...setup });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const player = server.api.session(party.id, token);
  await player.send({ type: 'combatant.join', sheet: ADA });
  await party.api.send({ type: 'combatant.join', sheet: { name: 'Bo', role: 'front-lines' } });

  const viewport = { width: 360, height: 640 };
  const wren = await atTable(await open('phone', server.link(party.id, token), { viewport }));
  return { party, player, wren };
}

test('the stage shows a check, its verdict, and the check again after an undo', async ({
  gather,
  server,
  open,
}) => {
  const { party, wren } = await camp({ gather, server, open });
  const gm = await party.host('phone');
  const climb = async () => {
    await button(wren, 'Skill check').click();
    await button(wren, /^Climb/).click();
  };

  await climb();
  await stage(wren).getByText('Ada checks Climb').waitFor();
  await button(gm, 'Fails').waitFor();
  const [yes, no] = await Promise.all(
    ['Succeeds', 'Fails'].map((name) => button(gm, name).boundingBox()),
  );
  expect(no.y).toBe(yes.y);
  await inspect(gm, 'aym-verdict-phone');

  await button(gm, 'Fails').click();
  await stage(wren).getByText("Ada's Climb check fails").waitFor();
  await party.api.send({ type: 'rewind.undo' });
  await stage(wren).getByText('Ada checks Climb').waitFor();
  await button(gm, 'Succeeds').click();
  await stage(wren).getByText("Ada's Climb check succeeds").waitFor();

  await party.api.send({ type: 'check.set', challenge: { target: 8, task: 'The wall' } });
  await stage(wren).getByText('to reach 8: The wall').waitFor();
  await climb();
  await stage(wren).getByText('against 8, and fails').waitFor();
});

test('a table without a GM votes an award down', async ({ gather, server, open }) => {
  const { party, wren } = await camp({ gather, server, open }, { gm: false });
  const rook = await party.player('Rook', 'laptop');
  await party.api.send({ type: 'points.award', characters: ['c2'], amount: 5000 });

  await button(wren, 'No').click();
  await eventually(() => button(wren, 'No').getAttribute('aria-pressed')).toBe('true');
  await button(wren, /^Vote for 5,?000 points/).waitFor();
  await inspect(wren, 'vote-amount-phone');
  await inspect(rook, 'vote-amount-laptop');
  await button(rook, 'No').click();

  await seesInFeed(wren, 'The table says no');
  expect((await party.api.view()).view.game.characters.c2.awarded).toBe(0);
});

test('a sheet that is saved unchanged keeps its approval', async ({ gather, server, open }) => {
  const { party, player, wren } = await camp({ gather, server, open });
  await party.api.send({ type: 'sheet.approve', character: 'c1' });

  await button(wren, 'Ada: sheet').click();
  await button(wren, 'Edit').click();
  await button(wren, 'Save').click();
  await wren.getByRole('dialog').waitFor({ state: 'detached' });
  await player.send({ type: 'chat.say', text: 'Ready' });
  await seesInFeed(wren, 'Ready');

  expect(await feedLines(wren, "Ada's sheet").allTextContents()).toEqual([
    expect.stringContaining('is approved'),
  ]);
});

test('a potion goes to the one ally who is tapped', async ({ gather, server, open }) => {
  const { party, wren } = await camp({ gather, server, open });
  await party.api.send({ type: 'sheet.approve', character: 'c1' });
  await party.api.send({ type: 'health.damage', characters: ['c2'], amount: 6 });

  await button(wren, 'Ability or item').click();
  await wren.getByRole('radio', { name: /^Bo / }).check();
  await inspect(wren, 'aym-aid-for-one');
  await button(wren, /^Potion heals only 6/).click();
  await seesInFeed(wren, /Potion.* Bo.* 6/);
});

test('house rules that are voted down come back, though rule 0 passed', async ({
  gather,
  server,
  open,
}) => {
  const { party, wren } = await camp({ gather, server, open }, { gm: false });
  const points = wren.getByRole('textbox', { name: 'Starting points' });
  await fromMenu(wren, 'House rules');
  await wren.getByLabel('Rule 0').fill('No biting');
  await points.fill('750');
  await button(wren, 'Put it to a vote').click();
  await wren.getByRole('dialog').waitFor({ state: 'detached' });

  const [note, rules] = Object.keys((await party.api.view()).view.table.votes);
  await party.api.send({ type: 'vote.cast', vote: note, ballot: true });
  await party.api.send({ type: 'vote.cast', vote: rules, ballot: false });
  await seesInFeed(wren, 'The table says no');

  await fromMenu(wren, 'House rules');
  await button(wren, 'Bring it back').click();
  expect(await points.inputValue()).toBe('750');
});

test('a GM who is made a player is told that their open notes were not saved', async ({
  gather,
  server,
  open,
}) => {
  const { party, wren } = await camp({ gather, server, open });
  await party.api.send({ type: 'seat.promote', seat: 's2', gm: true });
  await seesInFeed(wren, 'Wren is now a GM');
  await fromMenu(wren, 'Journal');
  await button(wren, 'GM notes').click();
  await wren.getByRole('textbox', { name: 'Text' }).fill('The mayor lies');

  await party.api.send({ type: 'seat.promote', seat: 's2', gm: false });
  await wren.getByText('Your latest typing is not saved yet').waitFor();

  await party.api.send({ type: 'seat.promote', seat: 's2', gm: true });
  await wren.getByRole('banner').getByText('GM').waitFor();
  await fromMenu(wren, 'Journal');
  await eventually(async () => (await party.api.view()).view.table.notes).toBe('The mayor lies');
});
