import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  test,
} from './harness/index.ts';

const box = (page) => page.getByRole('textbox', { name: 'Text', exact: true });
const pagesAt = async ({ api }) => Object.values((await api.view()).view.table.pages);

test('two people write one page, and nobody’s typing or caret is lost', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  const stored = async () => (await pagesAt(party))[0]?.text;

  await fromMenu(gm, 'Journal');
  await button(gm, 'New page').click();
  await gm.getByLabel('Title').fill('Debts');
  await gm.keyboard.press('Enter');
  await box(gm).fill('We owe 10 gold.\nThe ferry');
  await eventually(stored).toBe('We owe 10 gold.\nThe ferry');

  await fromMenu(wren, 'Journal');
  await button(wren, /^Debts/).click();
  await wren.getByText('Spectators can read it too').waitFor();
  await button(wren, 'Edit').click();
  await wren.keyboard.press('Control+Home');
  await wren.keyboard.type('**Inn**\n');
  await eventually(() => box(gm).inputValue()).toContain('Inn');
  await gm.keyboard.type('man');
  await eventually(() => box(wren).inputValue()).toBe('**Inn**\nWe owe 10 gold.\nThe ferryman');

  // Her save is held back by a dead line, and a reload comes before it is through.
  await wren.context().setOffline(true);
  await box(wren).fill('**Inn**\nWe owe 12 gold.\nThe ferryman lies');
  await wren.goto('about:blank');
  await box(gm).fill('**Inn**\nWe owe 50 gold.\nThe ferryman');
  await eventually(stored).toContain('50');
  await wren.context().setOffline(false);
  await wren.goBack();
  await fromMenu(await atTable(wren), 'Journal');
  await wren.getByRole('radio', { name: 'Theirs: 50' }).check();
  await inspect(wren, 'journal-clash-phone');
  await button(wren, 'Save').click();
  await eventually(stored).toBe('**Inn**\nWe owe 50 gold.\nThe ferryman lies');

  // Closing saves at once.
  await box(wren).press('Control+End');
  await wren.keyboard.type('!');
  await closeDialog(wren);
  await eventually(stored).toContain('lies!');
  await inspect(gm, 'journal-writing-laptop');

  await fromMenu(wren, 'Journal');
  await button(wren, 'Edit').click();
  const [{ id }] = await pagesAt(party);
  await wren.keyboard.type(' Mine.');
  await party.api.send({ type: 'page.remove', id });
  await button(wren, 'Keep it as a secret page').click();
  await wren.getByText('Only you and the GM can read this.').waitFor();
  expect(await pagesAt(party)).toMatchObject([
    { secret: true, text: expect.stringContaining('Mine.') },
  ]);
});

test('a handout is drafted and given, and waits for a player who was away', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  const [gm, wren, moss] = [
    await party.host(),
    await party.player('Wren'),
    await party.player('Moss'),
  ];
  await wren.goto('about:blank');
  let finishUpload;
  const held = new Promise((resolve) => (finishUpload = resolve));
  await gm.route('**/pictures', (route) => held.then(() => route.continue()));

  await fromMenu(gm, 'Journal');
  await gm.getByRole('tab', { name: 'Handouts' }).click();
  await button(gm, 'New handout').click();
  await gm.getByLabel('Title').fill('A torn letter');
  await button(gm, 'Start writing').click();
  await box(gm).fill('Meet me at the *well*.');
  await gm.getByLabel('Some players').check();
  await gm.getByRole('checkbox', { name: 'Wren', exact: true }).check();

  const choosing = gm.waitForEvent('filechooser');
  await button(gm, 'Add a picture').click();
  const buffer = await readFile(new URL('../public/icon-512.png', import.meta.url));
  await (await choosing).setFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await button(gm, 'Uploading…').waitFor();
  await button(gm, 'Hand it out').click();
  finishUpload();
  await gm.getByAltText('Preview').waitFor();
  expect((await party.api.view()).view.table.handouts).toEqual({});
  await inspect(gm, 'handout-draft-laptop');

  await gm.reload();
  await fromMenu(await atTable(gm), 'Journal');
  await button(gm, 'Hand it out').click();
  await gm.getByText('Only Wren and the GM can read this.').waitFor();

  await wren.goBack();
  await button(wren, 'Read it').click();
  const picture = wren.getByRole('dialog').getByAltText('A torn letter');
  await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBe(512);
  await wren.getByRole('article').locator('em').getByText('well').waitFor();
  await inspect(wren, 'handout-phone');
  await closeDialog(wren);
  expect(await button(wren, 'Read it').count()).toBe(0);

  await fromMenu(moss, 'Journal');
  await moss.getByRole('tab', { name: 'Handouts' }).click();
  await moss.getByText('No handouts yet').waitFor();
});

test('a table without a GM pins lines, keeps private notes and finds both', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false });
  const wren = await party.player('Wren', 'laptop');
  await party.api.send({ type: 'chat.say', text: 'The password is heron' });
  await party.api.send({ type: 'page.put', title: 'Birds', text: 'A heron guards the ford.' });
  await party.api.send({ type: 'page.put', title: 'Hidden', text: 'Heron', secret: true });

  await feedLines(wren, 'heron').getByRole('button', { name: 'More for this entry' }).click();
  await wren.getByRole('menuitem', { name: 'Pin to the journal' }).click();
  await fromMenu(wren, 'Journal');
  await button(wren, 'Private notes').click();
  await wren.getByText('Only you can read this.').waitFor();
  await box(wren).fill('I am the heron.');
  await button(wren, 'Contents').click();
  await inspect(wren, 'journal-contents-laptop');

  await wren.getByRole('searchbox').fill('HERON');
  const journal = wren.getByRole('dialog');
  await journal.getByText('I am the heron.').waitFor();
  await journal.getByText('The password is heron').waitFor();
  expect(await button(wren, /^Hidden/).count()).toBe(0);
  await inspect(wren, 'journal-search-laptop');

  await button(wren, 'Unpin').click();
  await journal.getByText('The password is heron').waitFor({ state: 'detached' });
  await button(wren, /^Wren’s notes/).click();
  await button(wren, 'Delete').click();
  await button(wren, 'Delete it').click();
  await eventually(() => button(wren, /^Wren’s notes/).count()).toBe(0);
  await button(wren, /^Birds/).waitFor();
});
