import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { card, pick } from './fight.ts';
import { button, eventually, inspect, seesInFeed, test } from './harness/index.ts';
import { dialog, inDialog, meter, setNumber } from './overlord-steps.ts';

const figure = (page: Page, name: string) =>
  dialog(page)
    .locator('dl > div')
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator('dd')
    .textContent();

async function choose(page: Page, label: string, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('a character is built, saved with its portrait, and loaded at another table', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const wren = await party.player('Wren');
  await button(wren, 'Build your own').click();
  await inDialog(wren, 'Save').click();
  await dialog(wren).getByText('Give the character a name.').waitFor();

  const name = dialog(wren).getByLabel('Name', { exact: true });
  await name.fill('Oa');
  await name.press('ArrowLeft');
  await name.pressSequentially('rl');
  expect(await name.inputValue()).toBe('Orla');
  await dialog(wren).getByText('Give the character a name.').waitFor({ state: 'detached' });
  await choose(wren, 'Choose a portrait', 'orla.png', await wren.screenshot());
  await dialog(wren).locator('img').waitFor();
  await setNumber(wren, 'Job Others', 35);
  await eventually(() => figure(wren, 'Level')).toBe('50');
  await dialog(wren).getByText('The stats are 300 over the budget of 330.').waitFor();
  await inspect(wren, 'overlord-builder-classes');

  await dialog(wren).getByRole('tab', { name: 'Stats' }).click();
  await inDialog(wren, 'Scale to the budget').click();
  await dialog(wren).getByText('0 left').waitFor();
  await setNumber(wren, 'HP', 30);
  await setNumber(wren, 'Phys Atk', 51);
  await party.api.send({ type: 'dice.roll', notation: 'd6' });
  await eventually(() => figure(wren, 'Vitality')).toBe('40');
  await eventually(() => figure(wren, 'Weapons')).toBe('50%');
  await inspect(wren, 'overlord-builder-stats');

  await dialog(wren).getByRole('tab', { name: 'Gear' }).click();
  await inDialog(wren, 'Add gear').click();
  await dialog(wren).getByLabel('Gear 1', { exact: true }).fill('Boathook');
  await dialog(wren).getByLabel('Gear 1 helps').selectOption('Phys Atk');
  await eventually(() => figure(wren, 'Weapons')).toBe('55%');
  await inDialog(wren, 'Save').click();

  await card(wren, 'Orla').getByRole('button').click();
  await dialog(wren).getByText('Boathook').waitFor();
  await inspect(wren, 'overlord-sheet');
  const download = wren.waitForEvent('download');
  await inDialog(wren, 'Save to a file').click();
  const saved = await readFile(await (await download).path());

  const elsewhere = await (await gather({ game: 'overlord' })).player('Wren', 'laptop');
  await choose(elsewhere, 'Load a file', 'orla.json', saved);
  await card(elsewhere, 'Orla').locator('img').waitFor();
  expect(await meter(elsewhere, 'Orla', 'Vitality')).toBe('40');
  await card(elsewhere, 'Orla').getByRole('button').click();
  await inDialog(elsewhere, 'Edit').click();
  await dialog(elsewhere).getByRole('tab', { name: 'Stats' }).waitFor();
  await inspect(elsewhere, 'overlord-builder-laptop');
});

test("the fan generator's file loads, and a faulty one names its fault", async ({ gather }) => {
  const wren = await (await gather({ game: 'overlord' })).player('Wren');
  const fan = {
    ...{ RomanjiName1: 'Orla', JobClass1: 'Seer', JobLevel1: '10', TotalJobLevels: '100' },
    ...{ HP: '60', MP: '120', PhysicalAttack: '30', PhysicalDefense: '70', Agility: '90' },
    ...{ MagicAttack: '100', MagicDefense: '85', Resistance: '80', Special: '97' },
  };
  const file = (fields: object) => Buffer.from(`\uFEFF${JSON.stringify(fields)}`);

  await choose(wren, 'Load a file', 'orla.json', file({ ...fan, Agility: 'very' }));
  await wren.getByText('Line 1: Agility is “very”, but must be a whole number.').waitFor();
  await choose(wren, 'Load a file', 'orla.json', file(fan));
  await card(wren, 'Orla').getByText('Level 100 Seer').waitFor({ state: 'attached' });
});

test('a player sets a declaration and a standing order, and the GM resurrects them', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', houseRules: { death: 'hardcore' } });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Vex');
  const vex = async () => Object.values((await party.api.view()).view.game.characters)[0];

  await card(wren, 'Vex').getByRole('button').click();
  await dialog(wren).getByText('Physical (55)').click();
  await eventually(vex).toMatchObject({ declared: 'physical' });
  await dialog(wren).getByText('Save me', { exact: true }).click();
  await eventually(vex).toMatchObject({ standingOrder: 'save' });

  await party.api.send({ type: 'health.set', character: (await vex()).id, health: 0 });
  await dialog(wren).getByText('Dead', { exact: true }).waitFor();
  await button(gm, /^Vex/).first().click();
  await inspect(gm, 'overlord-sheet-laptop');
  await inDialog(gm, 'Resurrect').click();
  await seesInFeed(wren, 'Vex is resurrected');
});
