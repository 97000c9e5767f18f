import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PNG } from '../../server/src/testing/pictures.ts';
import { card } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  test,
} from './harness/index.ts';
import { dialog, dummy, inDialog } from './overlord-steps.ts';

const READ_ALOUD =
  'Mist lies on the water, and the far bank is *gone*. A flat boat knocks against the jetty.';

const stage = (page: Page) => page.getByRole('region', { name: 'The stage' });
const title = (page: Page, name: string) => stage(page).getByRole('heading', { name, exact: true });
const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true });

async function pickCharacter(page: Page) {
  await page.getByRole('main').locator('button.card').first().click();
  await stage(page).waitFor();
}

test('a GM prepares a scene in secret, shows it, speaks in it, fights in it and returns', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const foes = [{ sheet: dummy('Drowned'), count: 2 }];
  await party.api.send({
    type: 'shelf.put',
    items: [{ item: { kind: 'encounter', name: 'The drowned', foes } }],
  });
  await party.api.send({
    type: 'page.put',
    kind: 'handout',
    title: 'The toll',
    text: 'Two coins.',
  });
  const [gm, mara] = await Promise.all([party.host(), party.player('Mara')]);
  await pickCharacter(mara);

  await button(gm, 'Scenes').click();
  await inDialog(gm, 'New scene').click();
  await field(gm, 'Title').fill('The Grey Ferry');
  await field(gm, 'Read aloud').fill(READ_ALOUD);
  await field(gm, 'Notes').fill('The ferryman is *dead*.');
  await inDialog(gm, 'New person').click();
  await field(gm, 'Name').fill('Old Harl');
  await field(gm, 'Name').press('Enter');
  await gm.getByRole('button', { name: 'Old Harl', pressed: true }).waitFor();
  await inDialog(gm, 'The toll').click();
  await field(gm, 'Fight').selectOption('The drowned');
  await inspect(gm, 'scene-form');
  await inDialog(gm, 'Keep for later').click();
  await button(gm, 'Show The Grey Ferry').waitFor();
  await party.api.send({ type: 'scene.put', scene: { title: 'The Far Bank' } });

  await button(gm, /^1 The Grey Ferry/).click();
  await field(gm, 'Notes').fill('The ferryman is *long* dead.');
  await atTable(await gm.reload().then(() => gm));
  await button(gm, 'Scenes').click();
  await inspect(gm, 'scene-list');
  await button(gm, /^1 The Grey Ferry/).click();
  await dialog(gm).getByText('Your unsaved work is back').waitFor();
  expect(await field(gm, 'Read aloud').inputValue()).toBe(READ_ALOUD);
  await inDialog(gm, 'Save').click();
  await field(gm, 'Title').waitFor({ state: 'detached' });
  await closeDialog(gm);
  expect(await mara.content()).not.toMatch(/Grey Ferry|Harl/);

  await button(gm, 'Next: The Grey Ferry').dblclick();
  await title(mara, 'The Grey Ferry').waitFor();
  await gm.getByRole('region', { name: 'Notes on the scene' }).getByText('long').waitFor();
  await button(gm, 'Old Harl').click();
  await gm.getByRole('menuitem', { name: 'Speak as them' }).click();
  await say(gm, 'Two coins each, and no lamps.');
  await say(gm, '/roll 2d6');
  await stage(mara).getByText('Two coins each').waitFor();
  await stage(mara).getByText('rolls 2d6').waitFor();
  await inspect(gm, 'scene-gm');
  await inspect(mara, 'scene-phone');
  expect(await mara.content()).not.toContain('ferryman is');
  await button(gm, 'Hand out: The toll').click();
  await gm.getByText('Handed out: The toll').waitFor();

  await button(gm, 'Old Harl').click();
  await gm.getByRole('menuitem', { name: 'Give them a sheet' }).click();
  await dialog(gm).getByRole('group', { name: 'Quick foes' }).getByRole('button').first().click();
  await card(mara, 'Old Harl').waitFor();

  await button(gm, 'Start the fight').click();
  await card(mara, 'Drowned 2').waitFor();
  await mara.getByRole('main').getByText('The Grey Ferry', { exact: true }).waitFor();
  await inspect(mara, 'scene-fight-phone');
  await party.api.send({ type: 'health.damage', characters: ['c2', 'c3', 'c4'], amount: 100_000 });
  await button(gm, 'Back to the scene').click();
  await title(mara, 'The Grey Ferry').waitFor();

  await button(gm, 'Next: The Far Bank').click();
  await title(mara, 'The Far Bank').waitFor();
  await eventually(() => gm.getByLabel('Voice').locator(':checked').innerText()).toBe(
    'Say to everybody',
  );
  await party.api.send({ type: 'rewind.undo' });
  await title(mara, 'The Grey Ferry').waitFor();
  await button(gm, 'Next: The Far Bank').waitFor();

  await fromMenu(gm, 'Replay');
  await dialog(gm).getByText('The Grey Ferry', { exact: true }).first().waitFor();
  await field(gm, 'Fight or story').selectOption({ index: 1 });
  await dialog(gm).getByRole('heading', { name: 'The Grey Ferry' }).waitFor();
  await inspect(gm, 'scene-replay');
});

test('without a GM, a player on a phone makes a scene up, and a spectator sees it', async ({
  gather,
}) => {
  const party = await gather({ game: 'aym', gm: false, houseRules: { mode: 'campaign' } });
  const [mara, spectator] = await Promise.all([party.player('Mara'), party.spectator()]);
  await pickCharacter(mara);

  await button(mara, 'Scenes').click();
  await inDialog(mara, 'New scene').click();
  await field(mara, 'Title').fill('Night Market');
  const chooser = mara.waitForEvent('filechooser');
  await inDialog(mara, 'Add a picture').click();
  await (
    await chooser
  ).setFiles({ name: 'market.png', mimeType: 'image/png', buffer: Buffer.from(PNG) });
  await inDialog(mara, 'Remove the picture').waitFor();
  await inspect(mara, 'scene-form-phone');
  await inDialog(mara, 'Show now').click();

  await stage(spectator).getByRole('img', { name: 'Night Market' }).waitFor();
  await eventually(() => mara.getByRole('dialog').count()).toBe(0);
  expect(await feedLines(spectator, 'Night Market').count()).toBe(1);
  await inspect(spectator, 'scene-spectator');
  await inspect(mara, 'scene-no-gm-phone');

  await button(mara, 'Scenes').click();
  await inspect(mara, 'scene-list-phone');
  await inDialog(mara, 'Edit this scene').click();
  await field(mara, 'Title').fill('Dawn Market');
  await inDialog(mara, 'Save and show').click();
  await stage(spectator).getByRole('img', { name: 'Dawn Market' }).waitFor();

  await party.api.send({ type: 'scene.put', scene: { title: 'The Docks' } });
  await button(mara, 'Scenes').click();
  await inDialog(mara, 'New scene').click();
  await field(mara, 'Title').fill('An Alley');
  await field(mara, 'Notes').fill('A cat watches.');
  await inDialog(mara, 'Show now').click();
  await title(spectator, 'An Alley').waitFor();
  await button(mara, 'Next: The Docks').waitFor();
});
