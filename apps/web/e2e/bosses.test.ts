import { kit as aymKit } from '@roundkeeper/rules/games/aym';
import { expect } from 'vitest';
import { card, pick, row } from './fight.ts';
import { button, eventually, inspect, test } from './harness/index.ts';
import { listed, recruits, tab } from './prep-steps.ts';

const top = (page) => page.getByRole('dialog').last();
const save = (page) => top(page).getByRole('button', { name: 'Save', exact: true }).click();

async function openBestiary(page) {
  await page.getByRole('group', { name: 'The fight' }).waitFor();
  await page.keyboard.press('b');
  await tab(page, 'Bestiary').click();
}

async function openPhases(page, name: string) {
  await top(page)
    .getByRole('button', { name: `More for ${name}` })
    .click();
  await page.getByRole('menuitem', { name: 'Boss and phases' }).click();
}

test('a GM builds a boss, whose phase a phone sees only once it begins', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren', 'phone')];
  await pick(wren, 'Vex');

  await openBestiary(gm);
  await gm.getByRole('group', { name: 'Stock foes' }).getByText('Bone Knight').click();
  await tab(gm, 'Gear, moves').click();
  await button(gm, 'Add a move').click();
  await gm.getByLabel('Name of the move').fill('Grave Sweep');
  await inspect(gm, 'boss-move');
  await button(gm, 'Add to the sheet').click();
  await top(gm).getByText('Grave Sweep').waitFor();
  await save(gm);
  await eventually(() => listed(gm, 'Your foes')).toEqual(['Bone Knight']);

  await openPhases(gm, 'Bone Knight');
  await button(gm, 'Add a phase').click();
  await gm.getByLabel('It says').fill('My watch does not end.');
  await gm.getByLabel('Reinforcements').selectOption({ label: 'Ditch Goblin' });
  await button(gm, 'Bring in').click();
  await button(gm, 'Change its sheet').click();
  await top(gm).getByLabel('Name', { exact: true }).fill('Bone King');
  await save(gm);
  await gm.getByText('Name: Bone Knight → Bone King').waitFor();
  await inspect(gm, 'boss-phases');
  await save(gm);
  await gm.getByText('boss · 2 phases').waitFor();

  await tab(gm, 'Encounter').click();
  await recruits(gm).filter({ hasText: 'Bone Knight' }).first().click();
  await button(gm, 'Fight now').click();
  await row(gm, 'Bone Knight').getByText('Next phase at 50%').waitFor();
  await card(wren, 'Bone Knight').waitFor();
  expect(await wren.locator('body').innerText()).not.toMatch(/phase/i);

  const { characters } = (await party.api.view()).view.game;
  const { id, sheet } = Object.values(characters).find(({ boss }) => boss);
  expect(sheet.moves).toMatchObject([{ name: 'Grave Sweep', cost: 15 }]);
  await party.api.send({ type: 'health.set', character: id, health: 20 });
  await card(wren, 'Bone King').getByText('My watch does not end.').waitFor();
  const [king, goblin] = await Promise.all(
    ['Bone King', 'Ditch Goblin'].map((name) => card(wren, name).boundingBox()),
  );
  expect(king.width).toBeGreaterThan(goblin.width * 2);
  expect(king.height).toBeGreaterThan(goblin.height);
  await inspect(wren, 'boss-phone');
  await inspect(gm, 'boss-gm');

  await party.api.send({ type: 'rewind.undo' });
  await card(wren, 'Bone Knight').waitFor();
  expect(await card(wren, 'Ditch Goblin').count()).toBe(0);
});

test('a stock AYM boss keeps its phases through the bestiary', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  const [gm, wren] = [await party.host('phone'), await party.player('Wren', 'laptop')];
  await pick(wren, aymKit.readyMade[0].sheet.name);

  await openBestiary(gm);
  await gm.getByRole('group', { name: 'Stock foes' }).getByText('Thunder Goose').click();
  await save(gm);
  await openPhases(gm, 'Thunder Goose');
  await gm.getByRole('region', { name: 'Phase 2' }).getByText('Static Gosling').waitFor();
  await inspect(gm, 'boss-phases-phone');

  const [{ sheet }] = Object.values((await party.api.view()).view.table.shelf);
  await party.api.send({ type: 'fight.start', foes: [{ sheet }] });
  const { characters } = (await party.api.view()).view.game;
  const { id } = Object.values(characters).find(({ boss }) => boss);
  await party.api.send({ type: 'health.damage', characters: [id], amount: 200 });
  await card(wren, 'Storm Goose').getByText('HONK HONK.').waitFor();
  await inspect(wren, 'boss-laptop');
});
