import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { addFoes, card, pick, row, turnOrder } from './fight.ts';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { importFile, listed, recruits, tab } from './prep-steps.ts';

const HEADER = 'Name;Level;HP;MP;Phys Atk;Phys Def;Evasion;Mag Atk;Mag Def;Resistance;Special';

const forecast = (page) => page.getByRole('region', { name: 'Forecast' });

async function download(page, label: string) {
  await tab(page, 'Files').click();
  const saving = page.waitForEvent('download');
  await button(page, label).click();
  return readFile(await (await saving).path(), 'utf8');
}

test.for(['overlord', 'aym'])(
  '%s: from an empty table to a forecast four against six in under a dozen clicks',
  async (game, { gather }) => {
    const party = await gather({ game });
    const [gm, spectator] = [await party.host(), await party.spectator()];
    await gm.evaluate(`window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)`);

    await button(gm, 'Prepare').click();
    await recruits(gm).first().waitFor();
    await inspect(gm, `prep-empty-${game}`);
    await button(gm, 'Use a ready-made party').click();
    for (let added = 0; added < 5; added++) await recruits(gm).nth(7).click();
    await recruits(gm).nth(6).click();
    const [, lurker] = await listed(gm, 'Foes in the encounter');
    await button(gm, `Hide ${lurker}`).click();
    await gm.getByRole('switch', { name: 'They play themselves' }).click();

    await gm.getByRole('heading', { name: '4 against 6' }).waitFor();
    await forecast(gm)
      .getByText(/\d{2,} fights played/)
      .waitFor();
    expect(await forecast(gm).innerText()).toMatch(/\d+%\s+± \d+/);
    expect(await forecast(gm).getByRole('meter').count()).toBe(4);
    await inspect(gm, `prep-forecast-${game}`);

    await button(gm, 'Fight now').click();
    await eventually(() => turnOrder(gm)).toHaveLength(10);
    expect(await gm.evaluate('clicks')).toBeLessThan(12);
    await eventually(() => gm.workers()).toHaveLength(0);

    // The party passes, until the hidden foe has come out and made a move of its own.
    const now = async () => (await party.api.view()).view.game;
    const step = async () => (await party.api.view()).view.step;
    for (;;) {
      const { game: view, step: before } = (await party.api.view()).view;
      const { characters, fight } = view;
      const { foe } = characters[fight.active];
      const isOut = Object.values(characters).every(({ hidden }) => !hidden);
      if (isOut && !foe) break;
      const pass = (await party.api.actions()).find(({ label }) => label === 'End turn');
      if (!foe) await party.api.send(pass.command);
      await eventually(step).toBeGreaterThan(before);
      if (isOut) break;
    }
    await seesInFeed(spectator, `${lurker} comes out of hiding`);

    const line = feedLines(gm, 'The fight begins');
    await line.hover();
    await line.getByRole('button', { name: 'More for this entry' }).click();
    await gm.getByRole('menuitem', { name: 'Undo from here' }).click();
    await eventually(async () => (await now()).fight).toBeNull();
    const everybody = Object.values((await now()).characters);
    expect(everybody).toHaveLength(10);
    expect(everybody.filter(({ health, maxHealth }) => health < maxHealth)).toEqual([]);
  },
);

test('an import is previewed, taken whole or not at all, and exported again', async ({
  gather,
}) => {
  const gm = await (await gather({ game: 'overlord' })).host();
  await button(gm, 'Prepare').click();
  const file = (hp: string) =>
    `\uFEFFMy foes\r\n${HEADER}\r\n=Rat;3;9;4;9;4;4;4;4;4;4\r\n\r\nBat;2;${hp};4;4;4;9;4;4;4;4\r\n`;

  await importFile(gm, 'foes.csv', file('lots'));
  await gm.getByText('Row 5 HP is “lots”, but must be a whole number.').waitFor();
  expect(await button(gm, 'Add them').isDisabled()).toBe(true);
  await inspect(gm, 'prep-problems');
  await button(gm, 'Cancel').click();
  await gm.getByText('You have nothing to export').waitFor();

  await importFile(gm, 'foes.csv', file('5'));
  await eventually(() => listed(gm, 'To be added')).toEqual(['=Rat', 'Bat']);
  await button(gm, 'Add them').click();
  await button(gm, 'More for Bat').click();
  await gm.getByRole('menuitem', { name: 'Duplicate' }).click();
  await button(gm, 'Edit Bat 2').click();
  const builder = gm.getByRole('dialog').last();
  await builder.getByLabel('Name', { exact: true }).first().fill('Owl');
  await builder.getByRole('button', { name: /^Save/ }).click();
  await eventually(() => listed(gm, 'Your foes')).toEqual(['=Rat', 'Bat', 'Owl']);
  await inspect(gm, 'prep-bestiary');

  const csv = await download(gm, 'Save as CSV');
  expect(csv).toContain(`"'=Rat",3,9`);
  for (const saved of [csv, await download(gm, 'Save as JSON')]) {
    await importFile(gm, 'again.txt', saved);
    await gm.getByText('because you have them already: 3').waitFor();
    await button(gm, 'Cancel').click();
  }
  await importFile(gm, 'template.csv', await download(gm, 'Get a template'));
  await gm.getByText('This adds 1 foe and 1 encounter.').waitFor();
});

test('an encounter saved on a phone is copied to another table', async ({ gather, server }) => {
  const first = await gather({ game: 'aym', name: 'First night' });
  const icon = await readFile(new URL('../public/icon-512.png', import.meta.url));
  const { id: portrait } = await first.api.upload(new Blob([icon]));
  const sheet = { name: 'Warden', role: 'front-lines', portrait };
  await first.api.send({ type: 'shelf.put', items: [{ item: { kind: 'foe', sheet } }] });
  const gm = await first.host('phone');
  await button(gm, 'Prepare').tap();
  await button(gm, 'Use a ready-made party').tap();
  await gm.getByText('Generate', { exact: true }).tap();
  await button(gm, 'Raise How many').tap();
  await button(gm, /^Add 2 ×/).tap();
  const foes = await listed(gm, 'Foes in the encounter');
  await gm.getByLabel('Name of the encounter').fill('The gate');
  await forecast(gm)
    .getByText(/fights played/)
    .waitFor();
  await forecast(gm).scrollIntoViewIfNeeded();
  await inspect(gm, 'prep-phone');
  await button(gm, 'Save').tap();
  await button(gm, 'Replace').waitFor();

  const next = await server.api.create({ game: 'aym' });
  await gm.goto(server.link(next.id, next.token));
  await button(await atTable(gm), 'Prepare').tap();
  await tab(gm, 'Files').tap();
  await inspect(gm, 'prep-files-phone');
  await button(gm, /^First night/).tap();
  await button(gm, 'Add them').tap();
  await gm.getByRole('dialog', { name: 'From First night' }).waitFor({ state: 'detached' });
  await tab(gm, 'Saved').tap();
  await button(gm, 'Open The gate').tap();
  await gm.getByRole('heading', { name: '0 against 2' }).waitFor();
  expect(await listed(gm, 'Foes in the encounter')).toEqual(foes);

  const here = server.api.session(next.id, next.token);
  const copies = Object.values((await here.view()).view.table.shelf);
  const copy = copies.find(({ kind }) => kind === 'foe').sheet.portrait;
  expect((await here.picture(copy)).size).toBe(icon.length);
});

test('a bestiary takes its portraits along in its file', async ({ gather }) => {
  const [first, second] = [await gather({ game: 'aym' }), await gather({ game: 'aym' })];
  const icon = await readFile(new URL('../public/icon-512.png', import.meta.url));
  const { id: portrait } = await first.api.upload(new Blob([icon]));
  const sheet = { name: 'Warden', role: 'front-lines', portrait };
  await first.api.send({ type: 'shelf.put', items: [{ item: { kind: 'foe', sheet } }] });
  const [author, gm] = [await first.host(), await second.host()];

  await button(author, 'Prepare').click();
  await tab(author, 'Files').click();
  await button(gm, 'Prepare').click();
  await importFile(gm, 'foes.json', await download(author, 'Save as JSON'));
  await button(gm, 'Add them').click();
  await eventually(() => listed(gm, 'Your foes')).toEqual(['Warden']);

  const [copy] = Object.values((await second.api.view()).view.table.shelf);
  expect((await second.api.picture(copy.sheet.portrait)).size).toBe(icon.length);
});

test('a line-up stays automatic as it grows, and is not replaced unasked', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  const lineUp = () => listed(gm, 'Foes in the encounter');
  await button(gm, 'Prepare').click();
  await recruits(gm).filter({ hasText: 'Toll Ogre' }).click();
  await gm.getByRole('switch', { name: 'They play themselves' }).click();
  await gm.getByLabel('Name of the encounter').fill('The gate');
  await button(gm, 'Save').click();
  await gm.getByText('The gate is saved.').waitFor();
  await recruits(gm).filter({ hasText: 'Bone Knight' }).click();

  await tab(gm, 'Saved').click();
  await button(gm, 'Open The gate').click();
  await gm.getByText('not saved: 1 × Toll Ogre, 1 × Bone Knight.').waitFor();
  await inspect(gm, 'prep-replace');
  await button(gm, 'Cancel').click();
  await tab(gm, 'Encounter').click();
  expect(await lineUp()).toEqual(['Toll Ogre', 'Bone Knight']);

  await tab(gm, 'Saved').click();
  await button(gm, 'Open The gate').click();
  await button(gm, 'Discard and open').click();
  await eventually(lineUp).toEqual(['Toll Ogre']);
  await recruits(gm).filter({ hasText: 'Gloom Stalker' }).click();
  expect(await gm.getByRole('switch', { name: 'They play themselves' }).isChecked()).toBe(true);
  await button(gm, 'Add to the table').click();
  await gm.getByRole('dialog').waitFor({ state: 'detached' });

  await addFoes(gm, 'Bone Knight');
  for (const name of ['Toll Ogre', 'Gloom Stalker', 'Bone Knight']) {
    await row(gm, name).getByText('Auto').waitFor();
  }
});

test('with no GM, a prepared encounter goes to a vote', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  const [host, wren] = [await party.host(), await party.player('Wren')];
  await pick(host, 'Vex');
  await pick(wren, 'Sable');

  await button(host, 'Prepare').click();
  await recruits(host).filter({ hasText: 'Toll Ogre' }).click();
  await host.getByRole('heading', { name: '2 against 1' }).waitFor();
  await forecast(host)
    .getByText(/fights played/)
    .waitFor();
  expect(await button(host, /^Hide/).count()).toBe(0);
  await button(host, 'Put to a vote').click();

  await wren.getByText('Add 1 × Toll Ogre?').first().waitFor();
  expect(await card(wren, 'Toll Ogre').count()).toBe(0);
  await button(wren, 'Yes').tap();
  await card(host, 'Toll Ogre').waitFor();
});
