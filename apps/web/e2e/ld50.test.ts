import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  fromMenu,
  inspect,
  joinAs,
  seesInFeed,
  test,
} from './harness/index.ts';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const scene = (page: Page) => region(page, 'The scene');
const ctd = async (page: Page) =>
  Number(await page.getByRole('meter', { name: 'Chance To Die' }).getAttribute('aria-valuenow'));

async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

async function face(page: Page, obstacle: string, opener = 'Roll the prompts') {
  await button(page, opener).click();
  await page.getByLabel(/come upon/).fill(obstacle);
  await button(page, 'Face it as an obstacle').click();
}

/** The dice are real, so a test picks its result by the DC: 1 cannot fail, and 40 cannot succeed. */
async function rollAgainst(page: Page, dc: 1 | 40) {
  await type(page.getByRole('textbox', { name: 'DC', exact: true }), String(dc));
  await page.getByText(dc === 1 ? '100% success' : /^0% success/).waitFor();
  await button(page, /^Roll to /).click();
}

const succeeds = (page: Page) =>
  scene(page)
    .getByRole('heading', { name: /success/i })
    .waitFor();
const fails = (page: Page) =>
  scene(page)
    .getByRole('heading', { name: /^Failure/ })
    .waitFor();

async function gain(page: Page, token: string, deed: string) {
  await button(page, `Gain ${token}`).click();
  await page.getByRole('dialog').getByRole('textbox').fill(deed);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: `Gain ${token}` })
    .click();
}

test('a hero goes from the first prompt to the grave, on a phone', async ({ server, open }) => {
  const page = await open('phone', server.url);
  await button(page, 'Start a story').click();
  await button(page, 'Roll the prompts').waitFor();
  await inspect(page, 'ld50-opening');

  await button(page, 'Roll the prompts').click();
  await page.getByLabel(/come upon/).fill('Only frogs, and the *dark*.');
  await inspect(page, 'ld50-prompts');
  await button(page, 'Intermission').click();
  await scene(page)
    .getByRole('heading', { name: /^Scene 2/ })
    .waitFor();
  await page.getByLabel(/come upon/).fill('A drowned bell-ringer blocks the causeway.');
  await button(page, 'Face it as an obstacle').click();

  await page.getByRole('radio', { name: 'Sneak' }).check();
  await page.getByRole('radio', { name: 'Agilely' }).check();
  await page.getByRole('radio', { name: 'Strong' }).check();
  await page.getByRole('checkbox', { name: /saint’s oil/ }).check();
  await page.getByText('d20 +8 against 15').waitFor();
  await page.getByText('70% success').waitFor();
  await inspect(page, 'ld50-attempt');
  await rollAgainst(page, 1);
  await succeeds(page);
  await region(page, 'The party').getByText('used up today').waitFor();
  await button(page, 'New day').click();
  await region(page, 'The party').getByText('1 use a day').waitFor();

  await face(page, 'The fen itself stands up.');
  await rollAgainst(page, 40);
  await fails(page);
  expect(await ctd(page)).toBeGreaterThanOrEqual(20);
  await inspect(page, 'ld50-failure');
  await button(page, 'Train Bravely Assault to +1, free').click();
  await page.getByText('100% death').waitFor();

  await gain(page, 'INSPIRATION', 'Went on though afraid');
  await rollAgainst(page, 40);
  await button(page, 'Accept death').waitFor();
  await page.reload();
  await button(page, 'Accept death').waitFor();
  expect(await page.getByText('Here lies').count()).toBe(0);
  await inspect(page, 'ld50-waiting');
  await button(page, 'Spend INSPIRATION').click();

  await button(page, 'Write the epitaph').click();
  await page.getByLabel('Epitaph').fill('She kept the oil <b>dry</b>');
  await button(page, 'Carve it').click();
  await scene(page).getByText('She kept the oil <b>dry</b>').waitFor();
  await inspect(page, 'ld50-grave');

  await button(page, 'Read the story').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as Markdown').click(),
  ]);
  const markdown = await readFile(await download.path(), 'utf8');
  expect(markdown).toMatch(/^# Tale 1: The Last Lamp on the Fen\n/);
  expect(markdown).toContain('\n\nOnly frogs, and the \\*dark\\*.\n\n## Scene 2: ');
  await inspect(page, 'ld50-book');
  await closeDialog(page);

  await button(page, 'A new hero: Dame Orsolya').click();
  await page.getByRole('heading', { name: 'One More Dragon' }).waitFor();
  expect(await ctd(page)).toBe(0);
  await fromMenu(page, 'Graveyard');
  await page.getByRole('article', { name: 'The grave of Wren Tallow' }).waitFor();
  await inspect(page, 'ld50-graveyard');
});

test('a party of two takes scenes in turn and dies together, before a spectator', async ({
  server,
  open,
}) => {
  const { id, token, invites } = await server.api.create({
    game: 'ld50',
    gm: false,
    seatName: 'Ada',
  });
  const ada = await atTable(await open('laptop', server.link(id, token)));
  const crowd = await atTable(await open('laptop', server.link(id, invites.spectator)));
  await crowd.getByText('The book is still shut').waitFor();
  await button(ada, /One More Dragon/).waitFor();
  await inspect(ada, 'ld50-library');
  await button(ada, /One More Dragon/).click();

  const bo = await joinAs(await open('phone', server.link(id, invites.player)), 'Bo');
  await button(bo, /Fennick Vane/).waitFor();
  await inspect(bo, 'ld50-join');
  await button(bo, /Fennick Vane/).click();
  await bo.getByText('It is Dame Orsolya’s scene').waitFor();

  await face(ada, 'A burning sheepfold.');
  await scene(crowd).getByText('A burning sheepfold.').waitFor();
  await ada.getByRole('checkbox', { name: /Silver tongue/ }).check();
  await inspect(ada, 'ld50-party');
  await rollAgainst(ada, 1);
  await ada.getByText('It is Fennick Vane’s scene').waitFor();

  await face(bo, 'The dragon, awake.');
  await rollAgainst(bo, 40);
  await Promise.all([fails(ada), fails(bo), fails(crowd)]);
  expect([await ctd(ada), await ctd(crowd)]).toEqual([await ctd(bo), await ctd(bo)]);
  expect(await scene(crowd).getByRole('button').count()).toBe(0);
  await inspect(crowd, 'ld50-stage');

  await button(ada, 'Dame Orsolya steps in').click();
  await rollAgainst(ada, 40);
  for (const page of [ada, bo, crowd]) {
    await page.getByRole('article', { name: 'The grave of Dame Orsolya' }).waitFor();
    await page.getByRole('article', { name: 'The grave of Fennick Vane' }).waitFor();
  }
  await inspect(crowd, 'ld50-stage-graves');
});

test('a whole turn works by keyboard alone', async ({ server, open }) => {
  const { id, token } = await server.api.create({ game: 'ld50', trial: true, gm: false });
  const page = await atTable(await open('laptop', server.link(id, token)));
  const { keyboard } = page;

  async function tabTo(target: Locator, mostTabs = 12) {
    await target.waitFor();
    for (let tabs = 0; tabs < mostTabs; tabs++) {
      await keyboard.press('Tab');
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`${mostTabs} presses of Tab did not reach ${target}`);
  }

  await tabTo(button(page, 'Roll the prompts'), 30);
  await keyboard.press('Enter');
  await tabTo(page.getByLabel(/come upon/), 1);
  await keyboard.type('A gate of woven eels.');
  await tabTo(button(page, 'Face it as an obstacle'), 1);
  await keyboard.press('Enter');

  await tabTo(page.getByRole('radio', { name: 'Assault' }), 1);
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('radio', { name: 'Bravely' }), 1);
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('checkbox', { name: /Knows every causeway/ }));
  await keyboard.press('Space');
  await page.getByText('d20 +2 against 10').waitFor();
  await tabTo(button(page, 'Roll to Agilely Prepare'));
  await keyboard.press('Enter');

  await seesInFeed(page, 'Wren Tallow tries to Agilely Prepare');
  await expect
    .poll(() => scene(page).evaluate((leaf) => leaf === document.activeElement))
    .toBe(true);
});

test('a hero of one’s own explores a dungeon, on tables of one’s own', async ({ server, open }) => {
  const { id, token } = await server.api.create({ game: 'ld50', trial: true, gm: false });
  const page = await atTable(await open('laptop', server.link(id, token)));

  await fromMenu(page, 'Tables');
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
  await page.getByLabel('Yes would').selectOption('Harm');
  await button(page, 'Ask 55% yes').click();
  await button(page, 'Reroll the Oracle with INSPIRATION').click();
  await seesInFeed(page, '“Is it hungry?” Asked again with INSPIRATION');
  await inspect(page, 'ld50-oracle');

  await button(page, /^Edit aspects/).click();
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

  await button(page, 'Treat Bleeding').click();
  await seesInFeed(page, 'Wren Tallow is treated for Bleeding');
  await fromMenu(page, 'How to play');
  await page.getByText('Nancy Sadkov').waitFor();
  await inspect(page, 'ld50-how-to-play');
});
