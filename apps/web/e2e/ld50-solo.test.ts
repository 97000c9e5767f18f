import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { ctd, face, fails, gain, region, rollAgainst, scene, succeeds } from './ld50-steps.ts';

test('a hero goes from the first prompt to the grave, on a phone', async ({ server, open }) => {
  const page = await open('phone', server.url);
  await button(page, 'Start a story').click();
  await button(page, 'Roll the prompts').waitFor();
  await inspect(page, 'ld50-opening');

  await button(page, 'Roll the prompts').click();
  await page.getByLabel(/come upon/).fill('Only frogs, and the *dark*.');
  await inspect(page, 'ld50-prompts');
  await button(page, 'Intermission').click();
  await scene(page)
    .getByRole('heading', { name: /^Scene 2/ })
    .waitFor();
  await page.getByLabel(/come upon/).fill('A drowned bell-ringer blocks the causeway.');
  await button(page, 'Face it as an obstacle').click();

  await page.getByRole('radio', { name: 'Sneak' }).check();
  await page.getByRole('radio', { name: 'Agilely' }).check();
  await page.getByRole('radio', { name: 'Strong' }).check();
  await page.getByRole('checkbox', { name: /saint’s oil/ }).check();
  await page.getByText('d20 +8 against 15').waitFor();
  await page.getByText('70% success').waitFor();
  await inspect(page, 'ld50-attempt');
  await rollAgainst(page, 1);
  await succeeds(page);
  await region(page, 'The party').getByText('used up today').waitFor();
  await button(page, 'New day').click();
  await region(page, 'The party').getByText('1 use a day').waitFor();

  await face(page, 'The fen itself stands up.');
  await rollAgainst(page, 50);
  await fails(page);
  expect(await ctd(page)).toBeGreaterThanOrEqual(20);
  await inspect(page, 'ld50-failure');
  await button(page, 'Train Bravely Assault to +1, free').click();
  await page.getByText('100% death').waitFor();

  await gain(page, 'INSPIRATION', 'Went on though afraid');
  await rollAgainst(page, 50);
  await button(page, 'Accept death').waitFor();
  await page.reload();
  await button(page, 'Accept death').waitFor();
  expect(await page.getByText('Here lies').count()).toBe(0);
  await inspect(page, 'ld50-waiting');
  await button(page, 'Spend INSPIRATION').click();

  await button(page, 'Write the epitaph').click();
  await page.getByLabel('Epitaph').fill('She kept the oil <b>dry</b>');
  await button(page, 'Carve it').click();
  await scene(page).getByText('She kept the oil <b>dry</b>').waitFor();
  await inspect(page, 'ld50-grave');

  await button(page, 'Read the story').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as Markdown').click(),
  ]);
  const markdown = await readFile(await download.path(), 'utf8');
  expect(markdown).toMatch(/^# Tale 1: The Last Lamp on the Fen\n/);
  expect(markdown).toContain('\n\nOnly frogs, and the *dark*.\n\n## Scene 2: ');
  await inspect(page, 'ld50-book');
  await closeDialog(page);

  await button(page, 'A new hero: Dame Orsolya').click();
  await page.getByRole('heading', { name: 'One More Dragon' }).waitFor();
  expect(await ctd(page)).toBe(0);
  await fromMenu(page, 'Graveyard');
  await page.getByRole('article', { name: 'The grave of Wren Tallow' }).waitFor();
  await inspect(page, 'ld50-graveyard');
});

test('a whole turn works by keyboard alone', async ({ server, open }) => {
  const { id, token } = await server.api.create({ game: 'ld50', trial: true, gm: false });
  const page = await atTable(await open('laptop', server.link(id, token)));
  const { keyboard } = page;

  async function tabTo(target: Locator, mostTabs = 12) {
    await target.waitFor();
    for (let tabs = 0; tabs < mostTabs; tabs++) {
      await keyboard.press('Tab');
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`${mostTabs} presses of Tab did not reach ${target}`);
  }

  await tabTo(button(page, 'Roll the prompts'), 30);
  await keyboard.press('Enter');
  await tabTo(page.getByLabel(/come upon/), 1);
  await keyboard.type('A gate of woven eels.');
  await tabTo(button(page, 'Face it as an obstacle'), 1);
  await keyboard.press('Enter');

  await tabTo(page.getByRole('radio', { name: 'Assault' }), 1);
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('radio', { name: 'Bravely' }), 1);
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('checkbox', { name: /Knows every causeway/ }));
  await keyboard.press('Space');
  await page.getByText('d20 +2 against 10').waitFor();
  await tabTo(button(page, 'Roll to Agilely Prepare'));
  await keyboard.press('Enter');

  await seesInFeed(page, 'Wren Tallow tries to Agilely Prepare');
  await eventually(() => scene(page).evaluate((leaf) => leaf === document.activeElement)).toBe(
    true,
  );
});
