import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { card, moves, pick, strike } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  joinAs,
  say,
  screenshot,
  seesInFeed,
  test,
} from './harness/index.ts';
import { dialog, inDialog, setNumber } from './overlord-steps.ts';

const stage = (page: Page) => page.getByRole('region', { name: 'The stage' });
const notes = (page: Page) => page.getByRole('region', { name: 'Notes on the scene' });
const sees = (page: Page, title: string) =>
  stage(page).getByRole('heading', { name: title, exact: true }).waitFor();

async function nextScene(gm: Page, title: string, phones: Page[]) {
  await button(gm, `Next: ${title}`).click();
  for (const page of [gm, ...phones]) await sees(page, title);
}

/** The foes play themselves, and whoever they hit is asked about it. */
async function letBlowsLand(phones: Page[]) {
  for (const phone of phones) {
    const answer = button(phone, /^(Carry on|Let it land)$/);
    if (await answer.isVisible()) await answer.click();
  }
}

/** After it the GM takes the foes over, so that they wait. */
async function firstBlow(gm: Page, phones: Page[]) {
  let acting: Page | undefined;
  await eventually(async () => {
    await letBlowsLand(phones);
    for (const phone of phones) {
      if (await moves(phone).locator('.choices button').first().isVisible()) acting = phone;
    }
    return acting !== undefined;
  }).toBe(true);
  await button(gm, 'Automatic foes').click();
  await strike(acting);
}

/** The GM cuts a fight short from the dashboard, so that its length is not left to the dice. */
async function woundFoes(gm: Page, phones: Page[], amount: number, until: string | RegExp) {
  const foes = gm
    .getByRole('group', { name: 'Select a side' })
    .getByRole('button', { name: 'Foes' });
  await eventually(async () => {
    if ((await feedLines(gm, until).count()) > 0) return true;
    await letBlowsLand(phones);
    if ((await foes.getAttribute('aria-pressed')) !== 'true') await foes.click();
    const form = gm.getByRole('form', { name: 'The selected' });
    await form.getByLabel('Amount').fill(String(amount));
    await form.getByRole('button', { name: 'Damage' }).click();
    await eventually(() => form.getByLabel('Amount').inputValue()).toBe('');
  }).toBe(true);
}

async function endEvening(gm: Page, afterword: string) {
  await fromMenu(gm, 'End the evening');
  const box = gm.getByRole('textbox', { name: 'Recap' });
  await box.fill(`${await box.inputValue()}\n\n${afterword}`);
  await screenshot(gm, 'adventure-ending');
  await inDialog(gm, 'End the evening').click();
  await box.waitFor({ state: 'detached' });
}

test('a new GM runs the sample adventure over two evenings and a restart', async ({
  server,
  open,
}) => {
  const gm = await open('laptop', server.url);
  await button(gm, 'Host Overlord').click();
  await gm.getByLabel('A sample adventure').check();
  await inspect(gm, 'adventure-host');
  await button(gm, 'Open the table').click();
  const invite = await gm.getByLabel('Invite link').inputValue();
  await closeDialog(gm);

  const mara = await joinAs(await open('phone', invite), 'Mara');
  await pick(mara, 'Brannoch');
  await gm.getByText('So far: Brannoch').waitFor();
  await inspect(gm, 'adventure-start');
  await screenshot(mara, 'adventure-waiting-phone');
  expect(await mara.content()).not.toMatch(/Odile|Knock/);

  await button(gm, 'Next: A Knock at the Vault').click();
  await sees(mara, 'A Knock at the Vault');
  await button(gm, 'Odile').click();
  await gm.getByRole('menuitem', { name: 'Speak as them' }).click();
  await say(gm, 'Well? Is it your seal or not?');
  await stage(mara).getByText('Is it your seal').waitFor();
  await inspect(gm, 'adventure-scene');
  await button(gm, 'Hand out: The notice on the well').click();
  await button(mara, 'Read it').waitFor();
  await screenshot(mara, 'adventure-scene-phone');
  await button(mara, 'Read it').click();
  await dialog(mara).getByText('Tomorrow is postponed').waitFor();
  await screenshot(mara, 'adventure-handout-phone');
  await closeDialog(mara);

  await nextScene(gm, 'The Candle Market', [mara]);
  await button(gm, /^Call the check/).dblclick();
  await button(mara, 'Roll for it').waitFor();
  const { y } = await button(mara, 'Roll for it').boundingBox();
  expect(y, 'in sight without scrolling').toBeLessThan(mara.viewportSize().height);
  await screenshot(mara, 'adventure-check-phone');
  await mara.reload();
  await sees(mara, 'The Candle Market');
  const returned = await button(mara, 'Roll for it').boundingBox();
  expect(returned.y, 'and after a reload').toBeLessThan(mara.viewportSize().height);
  await button(mara, 'Roll for it').click();
  await mara.getByRole('menuitem', { name: /^Strength/ }).click();
  await seesInFeed(gm, /Brannoch.*(succeeds|fails)/);
  await button(gm, /^Give the loot/).dblclick();
  await notes(gm).getByText('Given: Winding key and 300 coins').waitFor();
  await screenshot(gm, 'adventure-check');
  await screenshot(mara, 'adventure-loot-phone');
  expect(await feedLines(gm, 'The party receives').count()).toBe(1);

  await nextScene(gm, 'The Orchard Stair', [mara]);
  await screenshot(gm, 'adventure-orchard');
  await button(gm, 'Start the fight').click();
  await card(mara, 'Brass Gardener 3').waitFor();
  await firstBlow(gm, [mara]);
  await screenshot(gm, 'adventure-fight');
  await screenshot(mara, 'adventure-fight-phone');
  await woundFoes(gm, [mara], 500, 'Victory');
  await screenshot(gm, 'adventure-won');
  await button(gm, 'Back to the scene').click();
  await sees(mara, 'The Orchard Stair');
  await endEvening(gm, 'Brannoch kept *one* apple.');
  await screenshot(gm, 'adventure-ended');

  const addresses = [gm, mara].map((page) => page.url());
  for (const page of [gm, mara]) await page.goto('about:blank');
  await server.restart();
  for (const [place, page] of [gm, mara].entries()) await page.goto(addresses[place]);
  await Promise.all([gm, mara].map(atTable));
  await sees(gm, 'The Orchard Stair');
  await screenshot(gm, 'adventure-back');

  const theo = await joinAs(await open('phone', invite), 'Theo');
  const recap = theo.getByRole('region', { name: 'Recap' });
  await recap.getByText('Brannoch kept one apple.').waitFor();
  expect(await recap.innerText()).toMatch(/A Knock at the Vault[^]+Winding key[^]+Victory/);
  await theo.getByText('A handout:', { exact: true }).waitFor();
  await inspect(theo, 'adventure-latecomer-phone');
  await button(theo, 'Read it').click();
  await dialog(theo).getByText('Tomorrow is postponed').waitFor();
  await closeDialog(theo);
  await pick(theo, 'Karrag');
  await screenshot(theo, 'adventure-joined-phone');

  const phones = [mara, theo];
  await button(gm, 'Rest').click();
  await inDialog(gm, 'Grant the rest').click();
  await nextScene(gm, 'Where Dawn Is Kept', phones);
  await recap.waitFor({ state: 'detached' });
  await button(gm, 'Start the fight').click();
  await firstBlow(gm, phones);
  await woundFoes(gm, phones, 25, 'The guests are tired');
  await card(theo, 'Pendulum Footman 2').waitFor();
  await screenshot(theo, 'adventure-boss-phone');
  await screenshot(gm, 'adventure-boss');
  await woundFoes(gm, phones, 25, 'it is another day');
  await card(mara, 'Orrery, Full of Dawn').waitFor();
  await woundFoes(gm, phones, 500, /Full of Dawn.* down/);

  await nextScene(gm, 'Nine Breakfasts', phones);
  await button(gm, /^Give the loot/).click();
  await button(gm, 'Award levels').click();
  await inDialog(gm, 'Award').click();
  await button(theo, 'Spend them').waitFor();
  await screenshot(theo, 'adventure-end-phone');
  await screenshot(gm, 'adventure-end');
  await button(theo, 'Loot').click();
  await inDialog(theo, /^1,300 coins/).waitFor();
  await endEvening(gm, 'Six more towers.');
  await seesInFeed(mara, 'Evening 2 ends');
  expect(await theo.content()).not.toContain('Secret:');
});

test('foes who are left standing need not follow the party into the next fight', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, mara] = [await party.host(), await party.player('Mara')];
  await pick(mara, 'Brannoch');
  await button(gm, 'Scenes').click();
  await gm.getByRole('tab', { name: 'Adventures' }).click();
  await inDialog(gm, 'Load the sample').click();
  await button(gm, 'Show The Orchard Stair').click();
  await button(gm, 'Start the fight').click();
  await card(mara, 'Brass Gardener 3').waitFor();
  await button(gm, 'End the fight').click();

  await nextScene(gm, 'Where Dawn Is Kept', [mara]);
  await button(gm, 'Prepare').click();
  await dialog(gm).getByText('Brass Gardener, Brass Gardener 2 and Brass Gardener 3.').waitFor();
  await closeDialog(gm);
  await button(gm, 'Remove the 3 foes still here').click();
  await card(mara, 'Brass Gardener 3').waitFor({ state: 'detached' });
  await button(gm, 'Start the fight').click();
  await card(mara, 'Steward Orrery').waitFor();
  expect(await stage(mara).getByRole('article').count()).toBe(2);

  await button(gm, 'End the fight').click();
  await sees(mara, 'Where Dawn Is Kept');
  const boss = card(mara, 'Steward Orrery');
  expect(await boss.evaluate((each) => each.scrollWidth - each.clientWidth), 'a boss fits').toBe(0);
});

test('a GM adds a check and loot to a scene, and takes the adventure to another table', async ({
  gather,
}) => {
  const [first, second] = [await gather({ game: 'aym' }), await gather({ game: 'aym' })];
  const [author, gm] = [await first.host('phone'), await second.host()];

  await button(author, 'Scenes').click();
  await author.getByRole('tab', { name: 'Adventures' }).click();
  await inDialog(author, 'Load the sample').click();
  await button(author, /^1 An Empty Pot/).click();
  await inDialog(author, 'Add a check').click();
  await author.getByLabel('The task').fill('Taste the trail');
  await setNumber(author, 'Target', 9);
  await inDialog(author, 'Add loot').click();
  await author.getByLabel('Item 1', { exact: true }).fill('Spoon');
  await inspect(author, 'adventure-cues-phone');
  await inDialog(author, 'Save').click();
  await author.getByLabel('The task').waitFor({ state: 'detached' });

  await author.getByRole('tab', { name: 'Adventures' }).click();
  await inDialog(author, 'Last Orders').click();
  await inspect(author, 'adventure-files-phone');
  const saving = author.waitForEvent('download');
  await inDialog(author, 'Save to a file').click();
  const file = await readFile(await (await saving).path());

  async function load(buffer: Buffer) {
    const chooser = gm.waitForEvent('filechooser');
    await inDialog(gm, 'Load a file').click();
    await (await chooser).setFiles({ name: 'soup.json', mimeType: 'application/json', buffer });
  }
  await button(gm, 'Scenes').click();
  await gm.getByRole('tab', { name: 'Adventures' }).click();
  await load(file.subarray(0, 2_000));
  await dialog(gm).getByText('This adventure cannot be read').waitFor();
  await load(file);
  await gm.getByText('4 scenes added').waitFor();
  await screenshot(gm, 'adventure-list');
  await button(gm, 'Show An Empty Pot').click();

  await button(gm, 'Call the check: Taste the trail').click();
  await gm.getByRole('group', { name: 'The check' }).getByText('Reach 9').waitFor();
  await button(gm, 'Give the loot: Spoon').click();
  await notes(gm).getByText('Given: Spoon').waitFor();
  await screenshot(gm, 'adventure-aym');
  await second.api.send({ type: 'rewind.undo' });
  await button(gm, 'Give the loot: Spoon').waitFor();
});
