import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { card } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  test,
} from './harness/index.ts';
import { setNumber } from './overlord-steps.ts';

test('a half-built sheet outlives a reload, until it is used or discarded', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  const ada = await party.player('Ada');
  const name = ada.getByLabel('Name', { exact: true });
  const reopen = async () => {
    await ada.reload();
    await button(ada, 'Build your own').click();
  };

  await button(ada, 'Build your own').click();
  await name.fill('Scrap');
  await closeDialog(ada);
  await button(ada, 'Discard them').click();
  await reopen();
  expect(await name.inputValue()).toBe('Challenger');

  await name.fill('Bolt');
  await setNumber(ada, 'Speed points', 30);
  await ada.getByRole('tab', { name: 'Skills' }).click();
  await button(ada, 'Add skill').click();
  await reopen();
  await ada.getByText('Your unsaved work is back.').waitFor();
  expect(await ada.getByLabel('Speed points', { exact: true }).inputValue()).toBe('30');
  await inspect(ada, 'draft-back-phone');

  await ada.getByRole('tab', { name: 'Skills' }).click();
  await ada.getByLabel('Skill name').fill('Sprint');
  await button(ada, 'Join').click();
  await card(ada, 'Bolt').waitFor();
  expect(await ada.evaluate(() => Object.keys(localStorage).join())).not.toContain('sheet');
});

test('GM notes that are still in the box outlive a reload and Back', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  const box = gm.getByLabel('Notes', { exact: true });
  const stored = async () => (await party.api.view()).view.table.notes;

  await fromMenu(gm, 'GM notes');
  await box.fill('Inn\nWell');
  await gm.reload();
  await fromMenu(gm, 'GM notes');
  await eventually(stored).toBe('Inn\nWell');

  await box.fill('Inn\nWell\nMill');
  await gm.goBack();
  const now = await stored();
  await party.api.send({ type: 'notes.write', text: now.replace('Inn', 'Inn: burnt') });
  await gm.goForward();
  await fromMenu(await atTable(gm), 'GM notes');
  await eventually(stored).toBe('Inn: burnt\nWell\nMill');
  expect(await box.inputValue()).toBe('Inn: burnt\nWell\nMill');
});

test('a handout waits for its picture, and outlives a reload with its readers', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm] = [await party.host(), await party.player('Wren')];
  let finishUpload;
  const held = new Promise((resolve) => (finishUpload = resolve));
  await gm.route('**/pictures', (route) => held.then(() => route.continue()));

  await fromMenu(gm, 'Handouts');
  await button(gm, 'New handout').click();
  await gm.getByLabel('Title').fill('The map');
  await gm.getByLabel('Some players').check();
  await gm.getByRole('checkbox', { name: 'Wren' }).check();
  const choosing = gm.waitForEvent('filechooser');
  await button(gm, 'Add a picture').click();
  const buffer = await readFile(new URL('../public/icon-512.png', import.meta.url));
  await (await choosing).setFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await button(gm, 'Uploading…').waitFor();
  await button(gm, 'Hand it out').click();
  // The browser says why at the field that stops the form.
  const upload = await button(gm, 'Uploading…').boundingBox();
  const stopper = await gm.getByRole('textbox', { name: 'Upload' }).boundingBox();
  expect(Math.abs(stopper.y - upload.y)).toBeLessThanOrEqual(upload.height);
  finishUpload();
  await gm.getByAltText('Preview').waitFor();

  await gm.reload();
  await fromMenu(gm, 'Handouts');
  await button(gm, 'Hand it out').click();
  await gm.getByRole('article', { name: 'The map' }).getByRole('img').waitFor();
  expect(Object.values((await party.api.view()).view.table.handouts)).toMatchObject([
    { title: 'The map', picture: expect.any(String), to: ['s2'] },
  ]);
});
