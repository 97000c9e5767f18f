import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { card, pick, row } from './fight.ts';
import { button, eventually, fromMenu, inspect, seesInFeed, test } from './harness/index.ts';
import { dialog, dummy, inDialog, setNumber } from './overlord-steps.ts';

async function editSheet(page: Page, name: string) {
  await button(page, `${name}: sheet`).click();
  await inDialog(page, 'Edit').click();
  await page.getByRole('dialog', { name: `Edit ${name}` }).waitFor();
}

const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true });
const tab = (page: Page, name: string) => dialog(page).getByRole('tab', { name }).click();

async function save(page: Page) {
  await inDialog(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a GM and a player edit one sheet, and a clash is put to the second', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  const [gm, ada] = [await party.host(), await party.player('Ada')];
  const sheet = async () => (await party.api.view()).view.game.characters.c1.sheet;
  await pick(ada, 'Brakka');

  for (const page of [gm, ada]) await editSheet(page, 'Brakka Ironhowl');
  await tab(gm, 'Items');
  await inDialog(gm, 'Add item').click();
  await field(ada, 'Name').fill('Bolt');
  await save(gm);
  await save(ada);
  expect(await sheet()).toMatchObject({
    name: 'Bolt',
    inventory: [{ name: 'Championship belt' }, { name: 'Potion' }],
  });
  await seesInFeed(gm, 'Name: “Brakka Ironhowl” → “Bolt”');

  for (const [page, job, speed] of [
    [gm, 'Bouncer', 10],
    [ada, 'Courier', 20],
  ]) {
    await editSheet(page, 'Bolt');
    await field(page, 'Class').fill(job);
    await setNumber(page, 'Speed points', speed);
  }
  await save(gm);
  await seesInFeed(ada, 'Class edited');
  await inDialog(ada, 'Save').click();
  await dialog(ada).getByText('Somebody else has changed this too.').waitFor();
  expect(await field(ada, 'Class').first().inputValue()).toBe('Courier');
  await inspect(ada, 'edit-clash-phone');

  await field(ada, 'Theirs: 10').check();
  await save(ada);
  expect(await sheet()).toMatchObject({ class: 'Courier', bought: { speed: 10 } });
});

test('a rise in mid-fight is shown to the GM, and a refused one can be brought back', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Karrag');
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Post') }] });
  await party.api.send({ type: 'fight.start' });
  const { hp } = (await party.api.view()).view.game.characters.c1.sheet.stats;

  await editSheet(wren, 'Karrag');
  await tab(wren, 'Stats');
  await setNumber(wren, 'HP', 900);
  await save(wren);
  await gm.getByRole('region', { name: 'Notices' }).getByText(`HP: ${hp} → 900`).waitFor();
  await inspect(gm, 'edit-request-laptop');
  await button(gm, 'No').click();
  await seesInFeed(wren, 'The GM says no');

  await editSheet(wren, 'Karrag');
  await tab(wren, 'Stats');
  expect(await field(wren, 'HP').inputValue()).toBe(String(hp));
  await inspect(wren, 'edit-recall-phone');
  await inDialog(wren, 'Bring it back').click();
  expect(await field(wren, 'HP').inputValue()).toBe('900');
});

test('an open form of house rules undoes nobody else’s change', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  await fromMenu(gm, 'House rules');
  await dialog(gm).getByRole('switch', { name: 'Short Vitality' }).click();
  await field(gm, 'Rule 0').fill('No phones');
  await party.api.send({ type: 'rules.change', rules: { death: 'hardcore' } });
  await party.api.send({ type: 'table.agree', note: 'No spoilers' });
  await seesInFeed(gm, 'No spoilers');

  await inDialog(gm, 'Save').click();
  await field(gm, 'Theirs: No spoilers').check();
  await inspect(gm, 'edit-clash-laptop');
  await save(gm);
  expect((await party.api.view()).view).toMatchObject({
    table: { note: 'No spoilers' },
    game: { rules: { shortVitality: true, death: 'hardcore' } },
  });
});

test('a foe that is built is as hidden and veiled as was asked, a reload later too', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, crowd] = [await party.host(), await party.spectator()];

  await button(gm, 'Add foes').click();
  await setNumber(gm, 'How many a tap adds', 2);
  await field(gm, 'Their side').fill('Cult');
  for (const name of ['Hidden', 'Veiled']) await gm.getByRole('switch', { name }).click();
  await button(gm, 'Build a foe').click();
  await field(gm, 'Name').fill('Lurker');

  await gm.reload();
  await button(gm, 'Add foes').click();
  await button(gm, 'Build a foe').click();
  await gm.getByText('Saving adds 2 to the side Cult, hidden and veiled.').waitFor();
  await inspect(gm, 'build-a-foe-laptop');
  await inDialog(gm, 'Save').click();
  await row(gm, 'Lurker 2').waitFor();
  await eventually(() => gm.getByRole('dialog').count()).toBe(0);

  const lurker = { side: 'Cult', hidden: true, veiled: true };
  expect(Object.values((await party.api.view()).view.game.characters)).toMatchObject([
    lurker,
    lurker,
  ]);
  await party.api.send({ type: 'chat.say', text: 'All quiet' });
  await seesInFeed(crowd, 'All quiet');
  expect(await card(crowd, 'Lurker').count()).toBe(0);
  expect(await crowd.content()).not.toContain('Lurker');

  await button(gm, 'Add foes').click();
  await button(gm, 'Build a foe').click();
  await gm.getByText('Saving adds 1 to the side Foes, in the open.').waitFor();
  expect(await field(gm, 'Name').inputValue()).toBe('');
});
