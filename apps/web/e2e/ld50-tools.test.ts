import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import {
  ctd,
  face,
  fails,
  gain,
  region,
  rollAgainst,
  scene,
  succeeds,
  type,
} from './ld50-steps.ts';

test('a hero of one’s own explores a dungeon, on tables of one’s own', async ({ server, open }) => {
  const { id, token } = await server.api.create({ game: 'ld50', trial: true, gm: false });
  const page = await atTable(await open('laptop', server.link(id, token)));

  await fromMenu(page, 'Tables');
  await page.getByLabel('Prompts', { exact: true }).fill('1. Fog');
  await button(page, 'Save the tables').click();
  await page.getByText('This table needs at least 2 entries.').waitFor();
  await inspect(page, 'ld50-tables-problem');
  await page.getByLabel('Prompts', { exact: true }).fill('1. Fog\n2. Fog');
  await inspect(page, 'ld50-tables');
  await button(page, 'Save the tables').click();
  await seesInFeed(page, 'The tables are rewritten');
  await closeDialog(page);

  await button(page, 'Another hero, or my own').click();
  await button(page, 'Write my own').click();
  await page.getByLabel('Title').fill('Under the Hill');
  await page.getByLabel('Setting').fill('Chalk downs');
  await page.getByLabel('Starting scene').fill('A door in the turf');
  await page.getByLabel('Goal', { exact: true }).fill('Find the lost ewe');
  await closeDialog(page);
  await button(page, 'Another hero, or my own').click();
  await button(page, 'Write my own').click();
  expect(await page.getByLabel('Title').inputValue()).toBe('Under the Hill');
  await page.getByLabel('Hero’s name').fill('Tam');
  await page.getByLabel('Aspect 1: a strength').fill('Stubborn');
  await button(page, 'Training').click();
  await inspect(page, 'ld50-own-story');
  await button(page, 'Begin the story').click();
  await region(page, 'The party').getByText('Bravely Assault +1').waitFor();

  await button(page, 'Roll the prompts').click();
  await seesInFeed(page, 'Scene 1: Fog and Fog');
  await button(page, 'Enter a dungeon').click();
  await page.getByLabel('What is it called?').fill('The Barrow');
  await button(page, 'Roll for its rooms').click();
  await button(page, 'Learn who lives here').click();
  await rollAgainst(page, 1);
  await region(page, 'The dungeon')
    .getByText(/page \d+/)
    .waitFor();

  const map = page.getByRole('img', { name: /^Map: / });
  const rooms = Number(/of (\d)/.exec((await map.getAttribute('aria-label')) ?? '')?.[1]);
  for (let room = 1; room <= rooms; room++) {
    if (room > 1) await button(page, 'Go on to the next room').click();
    await page.getByRole('img', { name: `Map: ${room} of ${rooms} rooms found` }).waitFor();
    for (const question of ['A monster?', 'Treasure?']) {
      await button(page, question).click();
      await button(page, question).waitFor({ state: 'detached' });
    }
    await button(page, 'Face it as an obstacle').click();
    await rollAgainst(page, 1);
    await succeeds(page);
  }
  await map.scrollIntoViewIfNeeded();
  await inspect(page, 'ld50-dungeon');
  await button(page, 'Leave, and roll the prompts').click();
  await seesInFeed(page, 'Out of The Barrow, with every room overcome');

  await button(page, 'Goal reached?').click();
  await page.getByRole('radio', { name: 'The end' }).check();
  await inspect(page, 'ld50-goal');
  await button(page, 'End the story').click();
  await scene(page).getByText('the goal was achieved').waitFor();
});

test('wounds, DOOM, the Oracle and the GM’s word all work from the page', async ({
  server,
  open,
}) => {
  const { id, token } = await server.api.create({ game: 'ld50', demo: true });
  const page = await atTable(await open('phone', server.link(id, token)));

  await button(page, 'Story options').click();
  await page.getByRole('menuitem', { name: 'Set values by hand' }).click();
  await type(page.getByRole('textbox', { name: 'CTD', exact: true }), '6');
  await page.getByRole('switch', { name: 'INSPIRATION' }).click();
  await inspect(page, 'ld50-adjust');
  await button(page, 'Set the values').click();
  await page.getByText('30% death').waitFor();

  await gain(page, 'DOOM', 'Robbed a heron');
  await page.getByLabel('A question for the Oracle').fill('Is it hungry?');
  await page.getByLabel('A yes would be').selectOption('Bad news');
  await button(page, 'Ask 55% yes').click();
  await button(page, 'Reroll the Oracle with INSPIRATION').click();
  await seesInFeed(page, '“Is it hungry?” Asked again with INSPIRATION');
  await inspect(page, 'ld50-oracle');

  await button(page, /^Edit the hero/).click();
  await button(page, 'Bleeding wound').click();
  await inspect(page, 'ld50-aspect');
  await button(page, 'Save the aspect').click();
  await button(page, 'Erase Bleeding').waitFor();
  await inspect(page, 'ld50-sheet');
  await closeDialog(page);

  await button(page, 'Fix it at DC 10 for the players').click();
  await page.getByText('fixed by a ruling').waitFor();
  await button(page, 'Circumstance').click();
  await type(page.getByLabel('Modifier of circumstance 1'), '9');
  await page.getByText('100% success').waitFor();
  await button(page, /^Roll to /).click();
  await succeeds(page);
  expect(await ctd(page)).toBe(7);
  await scene(page).getByText('Bleeding adds 1 to CTD.').waitFor();
  await inspect(page, 'ld50-bleeding');

  await button(page, 'Treat Bleeding').click();
  await seesInFeed(page, 'Wren Tallow is treated for Bleeding');
  await fromMenu(page, 'How to play');
  await page.getByText('Nancy Sadkov').waitFor();
  await inspect(page, 'ld50-how-to-play');
});

test('a daily aspect that is spent stays unticked when a new day restores it', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const page = await party.host();
  const oil = page.getByRole('checkbox', { name: /saint’s oil/ });
  const lore = page.getByRole('checkbox', { name: /Knows every causeway/ });

  await face(page, 'The fen itself stands up.');
  await oil.check();
  await lore.check();
  await type(page.getByRole('textbox', { name: 'DC', exact: true }), '99');
  await page.getByText(/^0% success/).waitFor();
  await button(page, /^Roll to /).click();
  await fails(page);
  await button(page, 'New day').click();
  await scene(page).getByText('1 left today').waitFor();

  expect([await oil.isChecked(), await lore.isChecked()]).toEqual([false, true]);
});

test('a player whose hero dies reads of it first, and is not offered the dead', async ({
  gather,
}) => {
  const party = await gather({
    game: 'ld50',
    gm: false,
    trial: true,
    houseRules: { separateCtd: true },
  });
  await party.host();
  const bo = await party.player('Bo');
  await button(bo, /Fennick Vane/).click();
  await button(bo, 'Fennick Vane steps in').click();
  await face(bo, 'The dragon, awake.');
  await rollAgainst(bo, 50);
  await fails(bo);
  await rollAgainst(bo, 50);

  const picker = region(bo, 'Choose your hero');
  await picker.getByRole('button', { name: /Dame Orsolya/ }).waitFor();
  expect(await picker.getByRole('button', { name: /Fennick Vane/ }).count()).toBe(0);
  expect((await picker.boundingBox()).y).toBeGreaterThan((await scene(bo).boundingBox()).y);
  await bo.getByRole('heading', { name: 'Wren Tallow’s Chance To Die' }).waitFor();
  await inspect(bo, 'ld50-bereaved-phone');
  await bo.setViewportSize({ width: 1366, height: 768 });
  await inspect(bo, 'ld50-bereaved-laptop');
});
