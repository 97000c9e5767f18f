import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const game = 'ld50';

async function download(page: Page, name: RegExp) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

test('a player checks the dice, and catches a server that lies', async ({ gather }) => {
  const party = await gather({ game, demo: true });
  const phone = await party.player('Mara');
  const view = () => party.api.view().then((answer) => JSON.stringify(answer.view));
  await eventually(view).toMatch(/"salt":"[0-9a-f]{16}"/);
  await party.move();
  await party.api.send({ type: 'dice.roll', notation: '1d100' });

  await fromMenu(phone, 'Check the dice');
  await inspect(phone, 'check-before');
  await button(phone, 'Check now').click();
  await phone.getByText(/rolls? checked: the dice hold/).waitFor();
  await phone.getByText('Every seed matches the fingerprint').waitFor();
  await phone.getByText('The seeds').click();
  await phone.getByText(/Open seed 0:\s+\d+ rolls?, 1 salt/).waitFor();
  await inspect(phone, 'check-holds');

  // From here on the export has been tampered with on its way to the phone.
  let forge = (file: string) =>
    file.replace(/("label":"1d100","sides":100,"faces":\[)\d+/, '$1101');
  await phone.route('**/export*', async (route) => {
    const file = await (await party.api.export()).text();
    await route.fulfill({ contentType: 'application/json', body: forge(file) });
  });
  await button(phone, 'Check again').click();
  await phone.getByText(/Roll \d+ of open seed 0 \(1d100\) shows 101/).waitFor();
  await inspect(phone, 'check-fails');

  // A session that is true in itself, but is not the one whose hashes the phone saw.
  const other = await gather({ game, demo: true });
  await other.api.send({ type: 'dice.reveal' });
  const otherFile = await (await other.api.export()).text();
  forge = () => otherFile;
  await button(phone, 'Check again').click();
  await phone.getByText('The hash published for open seed 0 is not that of the seed').waitFor();
});

test('a spectator is told who has to reveal the seed', async ({ gather }) => {
  const party = await gather({ game, demo: true });
  await party.api.send({ type: 'dice.roll', notation: '1d100' });
  const phone = await party.spectator('phone');

  await fromMenu(phone, 'Check the dice');
  await button(phone, 'Check now').click();
  await phone.getByText('The seed is still secret').waitFor();
  await phone.getByText('Ask a player or the GM to run Check the dice').waitFor();
  await inspect(phone, 'check-unrevealed');

  await party.api.send({ type: 'dice.reveal' });
  await button(phone, 'Check again').click();
  await phone.getByText(/rolls? checked: the dice hold/).waitFor();
});

test('a session is saved, imported and played on', async ({ gather, open, server }) => {
  const party = await gather({ game, name: 'The *Long* Night', demo: true });
  const line = await party.move();
  const laptop = await party.host();

  await fromMenu(laptop, 'Export');
  await inspect(laptop, 'export');
  const markdown = await readFile(await download(laptop, /Markdown/), 'utf8');
  expect(markdown).toContain('# The \\*Long\\* Night');
  const file = await download(laptop, /whole session/);
  expect(await readFile(file, 'utf8')).toContain('dice.revealed');

  const home = await open('laptop', server.url);
  await button(home, /Import/).click();
  const chooser = home.getByRole('dialog').locator('input[type="file"]');
  await chooser.setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from('{}') });
  await button(home, 'Import').last().click();
  await home.getByText('not the export of a Roundkeeper session').waitFor();

  await chooser.setInputFiles(file);
  await button(home, 'Import').last().click();
  await atTable(home);
  await seesInFeed(home, line);
  await seesInFeed(home, 'The session was imported');
  expect(home.url()).not.toContain(party.id);
});
