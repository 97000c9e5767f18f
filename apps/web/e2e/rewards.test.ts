import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { card, pick } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { dialog, dummy, inDialog, setNumber } from './overlord-steps.ts';

test('between fights, a GM on a phone has three buttons, and the rest in a menu', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, mara] = [await party.host('phone'), await party.player('Mara')];
  await pick(mara, 'Vex');
  await button(gm, 'Vex: sheet').waitFor();

  await button(gm, 'More').waitFor();
  const row = gm.getByRole('group', { name: 'Checks and rests' }).getByRole('button');
  expect((await row.allInnerTexts()).map((text) => text.trim())).toEqual([
    'Roll a check',
    'Rest',
    'More',
  ]);
  expect(await button(gm, 'Start the fight').count(), 'with nobody to fight').toBe(0);

  await button(gm, 'More').click();
  await inspect(gm, 'between-fights-phone');
  await gm.getByRole('menuitem', { name: 'Award levels' }).click();
  await inDialog(gm, 'Award').click();
  await button(mara, 'Spend them').waitFor();
});

test('a GM gives loot, calls for a check and awards levels', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, mara] = [await party.host(), await party.player('Mara')];
  await pick(mara, 'Vex');

  await button(gm, 'Give a reward').click();
  await gm.getByLabel('Item 1', { exact: true }).fill('Grappling hook');
  await gm.getByLabel('Item 1: note').fill('Still has a piece of the last wall on it');
  await inDialog(gm, 'Add an item').click();
  await gm.getByLabel('Item 2', { exact: true }).fill('Potion');
  await setNumber(gm, 'Item 2: count', 3);
  await setNumber(gm, 'Coins', 120);
  await inspect(gm, 'reward');
  await inDialog(gm, 'Give it').dblclick();
  await seesInFeed(mara, 'The party receives Grappling hook, 3 × Potion and 120 coins');

  await button(mara, 'Loot').click();
  await inDialog(mara, /^Grappling hook/).click();
  await inDialog(mara, /^Take for Vex/).click();
  await inDialog(mara, '3 × Potion').click();
  await inspect(mara, 'loot');
  await inDialog(mara, 'Use').dblclick();
  await inDialog(mara, '2 × Potion').waitFor();
  await closeDialog(mara);

  await button(gm, 'Call for a check').click();
  await gm.getByLabel('The task').fill('Scale the wall');
  await gm.getByLabel('It takes').selectOption('Strength (Phys Atk)');
  await inspect(gm, 'call');
  await inDialog(gm, 'Call for it').click();
  await button(mara, /^Roll for it · \d+%$/).waitFor();
  await inspect(mara, 'called');
  await button(mara, /^Roll for it/).click();
  await button(mara, 'Gear').click();
  await inDialog(mara, 'Grappling hook').waitFor();
  await inspect(mara, 'gear');
  await inDialog(mara, 'Grappling hook').click();
  await button(gm, 'Overrule: Grappling hook does not help').waitFor();
  await inspect(gm, 'claimed');
  await button(gm, 'Overrule: Grappling hook does not help').click();
  await seesInFeed(mara, 'Grappling hook does not help');

  await button(gm, 'Award levels').click();
  await inDialog(gm, 'Award').click();
  await button(mara, 'Spend them').click();
  await dialog(mara).getByText('1 level to put into classes').waitFor();
  await inDialog(mara, 'Raise Job Others').click();
  await inspect(mara, 'level');
  await inDialog(mara, 'Save').click();
  await seesInFeed(gm, /reaches level 101, with Job Others \d+/);
  expect(await feedLines(gm, /The party (receives|uses)/).count()).toBe(2);
});

test('a character comes from another table, and saves as a picture', async ({ server, open }) => {
  async function seatAt(name, houseRules = {}) {
    const { id, token, invites } = await server.api.create({ game: 'overlord', name, houseRules });
    const seated = await server.api.join(id, { invite: invites.player, name: 'Mara' });
    const [gm, api] = [token, seated.token].map((key) => server.api.session(id, key));
    return { gm, api, link: server.link(id, seated.token) };
  }
  const lost = await seatAt('Lost Mine');
  const crypt = await seatAt('The Crypt', { shortVitality: true });
  const tower = await seatAt('The Tower');

  const icon = await readFile(new URL('../public/icon-512.png', import.meta.url));
  const sheet = {
    ...dummy('Orsolya of the Ninth Stair', { physAtk: 64, evasion: 81, magDef: 40, special: 55 }),
    portrait: (await crypt.api.upload(new Blob([icon]))).id,
    epithet: 'She who counts the steps',
    position: 'Keeper of the lower doors, and of whatever knocks on them',
    alignment: 'Neutral',
    karma: -50,
    racialClasses: [{ name: 'Wight', level: 10 }],
    jobClasses: [{ name: 'Duellist', level: 15 }],
    gear: [{ name: 'Ring of keys' }],
  };
  await crypt.api.send({ type: 'combatant.join', sheet });

  const page = await atTable(await open('phone', lost.link));
  for (const { link } of [crypt, tower]) {
    await page.goto(link);
    await atTable(page);
  }
  await lost.gm.delete();
  await page.reload();

  const mine = page.getByRole('region', { name: 'Yours at The Crypt' });
  await mine.getByText(/on there, off here/).waitFor();
  await page.getByText('Lost Mine is gone').waitFor();
  await inspect(page, 'my-characters');
  await crypt.api.send({ type: 'sheet.edit', character: 'c1', sheet: { ...sheet, jobOthers: 45 } });
  await crypt.gm.send({ type: 'levels.award', characters: ['c1'], amount: 2 });
  await mine.getByRole('button', { name: /^Orsolya/ }).click();
  await page.getByText('Suggested: 2 levels. You ask the GM.').waitFor();

  await card(page, sheet.name).getByRole('button').first().click();
  const brought = (await tower.api.view()).view.game.characters.c1.sheet;
  expect(brought.jobOthers).toBe(45);
  expect((await tower.api.picture(brought.portrait)).size).toBe(icon.length);

  await button(page, 'Save as a picture').click();
  await eventually(() => button(page, 'Save the picture').isEnabled()).toBe(true);
  await inspect(page, 'sheet-picture');
  const saving = page.waitForEvent('download');
  await button(page, 'Save the picture').click();
  const saved = await saving;
  const png = await readFile(await saved.path());
  expect(saved.suggestedFilename()).toBe(`${sheet.name}.png`);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1200]);
  if (process.env.SCREENSHOTS) await saved.saveAs(`${process.env.SCREENSHOTS}/sheet.png`);
});
