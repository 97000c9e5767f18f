import { kit as aymKit } from '@roundkeeper/rules/games/aym';
import { kit } from '@roundkeeper/rules/games/overlord';
import { expect } from 'vitest';
import { card, pick } from './fight.ts';
import { atTable, button, closeDialog, eventually, inspect, test } from './harness/index.ts';
import { chooseFile, importFile, listed, recruits, tab } from './prep-steps.ts';

const stock = (name: string) => kit.stockFoes.find(({ sheet }) => sheet.name === name).sheet;
const [ogre, knight] = [stock('Toll Ogre'), stock('Bone Knight')];

const encounter = (name: string, ...foes: object[]) => ({ kind: 'encounter', name, foes });
const shelve = (party, ...items: object[]) =>
  party.api.send({ type: 'shelf.put', items: items.map((item) => ({ item })) });
const shelfOf = async (party) => Object.values((await party.api.view()).view.table.shelf);
const charactersOf = async (party) => Object.values((await party.api.view()).view.game.characters);

const lineUp = (page) => listed(page, 'Foes in the encounter');
const countOf = (page, name: string) => page.getByLabel(`Number of ${name}`, { exact: true });
const nameField = (page) => page.getByLabel('Name of the encounter');
const builder = (page) => page.getByRole('dialog').last();

async function prepare(page, at = 'Encounter') {
  await page.getByRole('group', { name: 'The fight' }).waitFor();
  await page.keyboard.press('b');
  await tab(page, at).click();
  return page;
}

async function twoPlayers(party) {
  const [host, wren] = [await party.host(), await party.player('Wren')];
  await pick(host, 'Vex');
  await pick(wren, 'Sable');
  return [host, wren];
}

async function reload(page, at?: string) {
  await page.reload();
  await prepare(await atTable(page), at);
}

test('an edited file updates by name, and its foes reach the table as it set them', async ({
  gather,
}) => {
  const party = await gather({ game: 'aym' });
  const gm = await prepare(await party.host('phone'));
  const file = (hp: string, rats: number, secrets = 'Hidden,Veiled') =>
    [
      `Name,Role,Phys Atk,Phys Def,Mag Atk,Mag Def,Speed,HP,Encounter,Count,Side,${secrets}`,
      `Imp,Front Lines,20,20,0,0,10,${hp}`,
      `Rat,Front Lines,20,20,0,0,10,20,Ford,${rats},Vermin,yes,yes`,
      'Total,,40,40,0,0,20',
    ].join('\n');

  await importFile(gm, 'foes.csv', file('', 2));
  await gm.getByText('Row 2 HP is empty. Write its whole points').waitFor();
  await button(gm, 'Cancel').click();
  await importFile(gm, 'foes.csv', file('30', 2, 'Hiden,Veiled'));
  await gm.getByText('“Hiden” is not known').waitFor();
  await inspect(gm, 'prep-misspelt-secret');
  await button(gm, 'Cancel').click();
  await importFile(gm, 'foes.csv', file('30', 2));
  await gm.getByText('Row 4 is left out, as a row of totals.').waitFor();
  await button(gm, 'Add them').click();
  await eventually(() => listed(gm, 'Your foes')).toEqual(['Imp']);

  await importFile(gm, 'foes.csv', file('50', 3));
  await eventually(() => listed(gm, 'To be updated')).toEqual(['Imp', 'Ford']);
  await gm.getByText('Rat, Count: 2 → 3').waitFor();
  await inspect(gm, 'prep-update');
  await button(gm, 'Update').click();
  await gm.getByText('Updated 1 foe and 1 encounter.').waitFor();
  expect(await shelfOf(party)).toMatchObject([
    { sheet: { bought: { hp: 30 } } },
    { name: 'Ford', foes: [{ count: 3 }] },
  ]);

  await importFile(gm, 'foes.csv', file('50', 1));
  await button(gm, 'Keep both').click();
  await eventually(() => listed(gm, 'Saved encounters')).toEqual(['Ford', 'Ford 2']);

  await button(gm, 'Open Ford').click();
  await button(gm, 'Add to the table').click();
  await eventually(() => charactersOf(party)).toMatchObject(
    Array(3).fill({ hidden: true, veiled: true, side: 'Vermin' }),
  );
});

test('Replace saves over the encounter that was opened, and asks about any other', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const fords = [encounter('Ford', { sheet: ogre }), encounter('Ford', { sheet: knight })];
  await shelve(party, ...fords, encounter('Gate', { sheet: ogre, count: 4 }));
  const gm = await prepare(await party.host(), 'Saved');

  await gm.getByRole('listitem').filter({ hasText: 'Bone Knight' }).getByText('Open').click();
  await countOf(gm, 'Bone Knight').fill('2');
  await button(gm, 'Replace').click();
  await gm.getByText('Ford is saved.').waitFor();
  const [first, second] = [fords[0], encounter('Ford', { sheet: knight, count: 2 })];
  expect((await shelfOf(party)).slice(0, 2)).toEqual([first, second]);

  await nameField(gm).fill('Bridge');
  await inspect(gm, 'prep-renamed');
  await button(gm, 'Replace Ford instead').click();
  await eventually(() => shelfOf(party)).toMatchObject([first, { name: 'Bridge' }, {}]);

  await nameField(gm).fill('gate');
  await nameField(gm).press('Enter');
  await gm.getByText('is saved already: 4 × Toll Ogre.').waitFor();
  await button(gm, 'Replace it').click();
  await eventually(async () => (await shelfOf(party))[2]).toEqual({ ...second, name: 'gate' });
});

test('two people edit one encounter, and choose where they clash', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  await shelve(party, encounter('Ford', { sheet: ogre, count: 1 }));
  const [host, wren] = await twoPlayers(party);
  for (const page of [host, wren]) await button(await prepare(page, 'Saved'), 'Open Ford').click();

  await countOf(wren, 'Toll Ogre').fill('3');
  await countOf(host, 'Toll Ogre').fill('2');
  await recruits(host).filter({ hasText: 'Bone Knight' }).click();
  await button(host, 'Replace').click();
  await host.getByText('Ford is saved.').waitFor();
  await recruits(wren).filter({ hasText: 'Gloom Stalker' }).click();
  await tab(wren, 'Saved').click();
  await wren.getByText('2 × Toll Ogre, 1 × Bone Knight').waitFor();
  await tab(wren, 'Encounter').click();

  await button(wren, 'Replace').click();
  await wren.getByLabel('Theirs: 2').waitFor();
  await inspect(wren, 'prep-clash');
  await button(wren, 'Replace').click();
  await eventually(() => lineUp(host)).toEqual(['Toll Ogre', 'Bone Knight', 'Gloom Stalker']);
  expect(await countOf(host, 'Toll Ogre').inputValue()).toBe('3');
});

test('two people edit one foe, and a half-made edit outlives a reload', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  await shelve(party, { kind: 'foe', sheet: ogre });
  const [host, wren] = await twoPlayers(party);
  for (const page of [host, wren]) {
    await button(await prepare(page, 'Bestiary'), 'Edit Toll Ogre').click();
  }

  await builder(wren).getByLabel('Name', { exact: true }).first().fill('Troll');
  await tab(host, 'Story').click();
  await builder(host).getByLabel('Epithet').fill('Keeper of the ford');
  await builder(host).getByRole('button', { name: /^Save/ }).click();
  await reload(wren, 'Bestiary');
  await button(wren, 'Edit Toll Ogre').click();
  await builder(wren).getByRole('button', { name: /^Save/ }).click();

  await eventually(() => shelfOf(party)).toMatchObject([
    { sheet: { name: 'Troll', epithet: 'Keeper of the ford' } },
  ]);
});

test('an unsaved line-up outlives closing, a reload and the loss of its original', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  await shelve(party, encounter('Ford', { sheet: ogre, veiled: true, side: 'Trolls' }));
  const gm = await prepare(await party.host(), 'Saved');
  await button(gm, 'Open Ford').click();
  await recruits(gm).filter({ hasText: 'Bone Knight' }).click();
  await countOf(gm, 'Bone Knight').fill('4');
  await button(gm, 'Hide Bone Knight').click();
  await button(gm, 'More for Bone Knight').click();
  await gm.getByRole('menuitem', { name: 'Edit the sheet' }).click();
  await builder(gm).getByLabel('Name', { exact: true }).first().fill('Warden');
  await builder(gm).getByRole('button', { name: /^Save/ }).click();
  await eventually(() => lineUp(gm)).toEqual(['Toll Ogre', 'Warden']);
  await closeDialog(gm);
  await gm.getByRole('dialog').waitFor({ state: 'detached' });

  const ids = Object.keys((await party.api.view()).view.table.shelf);
  await party.api.send({ type: 'shelf.remove', ids });
  await reload(gm);
  await eventually(() => lineUp(gm)).toEqual(['Toll Ogre', 'Warden']);
  expect(await nameField(gm).inputValue()).toBe('Ford');
  await inspect(gm, 'prep-restored');

  await button(gm, 'Start a new line-up').click();
  await gm.getByText('1 × Toll Ogre (veiled, side Trolls), 4 × Warden (hidden).').waitFor();
  await button(gm, 'Cancel').click();
  await button(gm, 'Add to the table').click();
  await eventually(() => charactersOf(party)).toMatchObject([
    { veiled: true, side: 'Trolls' },
    ...Array(4).fill({ hidden: true, side: 'Foes' }),
  ]);
  await reload(gm);
  await gm.getByText('Pick some foes, or generate them.').waitFor();
});

test('a refused number stops whatever would use it', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await prepare(await party.host());
  await recruits(gm).filter({ hasText: 'Toll Ogre' }).click();

  await gm.getByText('Generate', { exact: true }).click();
  await gm.getByLabel('Level', { exact: true }).fill('9000');
  await button(gm, /^Add 1 ×/).click();
  await button(gm, 'Keep in the bestiary').click();
  await nameField(gm).fill('Ford');
  await countOf(gm, 'Toll Ogre').fill('9000');
  await button(gm, 'Save').click();
  await button(gm, 'Add to the table').click();

  // One command after another: had any of the above been sent, it would show by now.
  await countOf(gm, 'Toll Ogre').fill('2');
  await button(gm, 'Add to the table').click();
  await eventually(() => charactersOf(party)).toHaveLength(2);
  expect(await shelfOf(party)).toEqual([]);
});

test('a character file is read as the bestiary reads it', async ({ gather }) => {
  const wren = await (await gather({ game: 'aym' })).player('Wren');
  const { sheet } = aymKit.readyMade[0];
  const file = (hp: string) =>
    JSON.stringify(
      { game: 'AYM', sheet: { name: 'Zoë', role: sheet.role, bought: { hp } } },
      null,
      2,
    );

  await chooseFile(wren, 'Load a file', 'zoe.json', file('lots'));
  await wren.getByText('Line 7: hp is “lots”, but must be a whole number.').waitFor();
  await inspect(wren, 'character-file-fault');
  await chooseFile(wren, 'Load a file', 'zoe.json', file('20'));
  await card(wren, 'Zoë').waitFor();
});

test('a half-filled Host a game outlives a reload', async ({ open, server }) => {
  const page = await open('laptop', server.url);
  const title = page.getByLabel('Name of the table');
  await button(page, 'Host a game').click();
  await title.fill('Tuesday night');
  await page.getByText('No GM', { exact: true }).click();

  await page.reload();
  await button(page, 'Host a game').click();
  expect(await title.inputValue()).toBe('Tuesday night');
  expect(await page.getByRole('radio', { name: 'No GM' }).isChecked()).toBe(true);
  await inspect(page, 'host-restored');
  await button(page, 'Open the table').click();
  await atTable(page);

  await page.goto(server.url);
  await button(page, 'Host a game').click();
  expect(await title.inputValue()).toBe('');
});
