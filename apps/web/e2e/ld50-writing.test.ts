import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { atTable, button, closeDialog, eventually, inspect, test } from './harness/index.ts';
import { scene } from './ld50-steps.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

/** Whether all of it is in the viewport, with nothing over it. Asking scrolls nothing. */
function isOnScreen(element: Element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = (left + right) / 2;
  const shows = (y: number) => element.contains(document.elementFromPoint(middle, y));
  return left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
}

async function seen(target: Locator) {
  await target.waitFor();
  await eventually(() => target.evaluate(isOnScreen)).toBe(true);
}

/** Playwright's own taps would scroll to their target first. */
async function tap(target: Locator) {
  await seen(target);
  const { x, y, width, height } = await target.boundingBox();
  await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

async function write(box: Locator, text: string) {
  await tap(box);
  await box.page().keyboard.insertText(text);
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test('ten scenes are written on a small phone, with the next thing to do always on screen', async ({
  server,
  open,
}) => {
  const { id, token } = await server.api.create({ game: 'ld50', gm: false, trial: true });
  const api = server.api.session(id, token);
  const page = await atTable(await open('phone', server.link(id, token), SMALL_PHONE));
  const whatHappens = scene(page).getByLabel('What happens?');
  const tell = scene(page).getByRole('button', { name: 'Tell it' });
  const oracle = button(page, 'Oracle');
  const dialog = page.getByRole('dialog');

  /** The dice are real, so the DC picks the result: 1 cannot fail, and 50 cannot succeed. */
  async function roll(dc: 1 | 50) {
    await api.send({ type: 'obstacle.fix', dc });
    await page.getByText(dc === 1 ? '100% success' : /^0% success/).waitFor();
    await seen(oracle);
    await tap(button(page, /^Roll to /));
    await seen(scene(page).getByRole('heading', { name: dc === 1 ? /success/i : /^Failure/ }));
  }

  for (let number = 1; number <= 10; number++) {
    await seen(oracle);
    await tap(button(page, 'Roll the prompts'));
    await seen(scene(page).getByRole('heading', { name: new RegExp(`^Scene ${number}\\b`) }));
    await write(page.getByLabel(/come upon/), `Gate ${number} is *shut*.`);
    await seen(oracle);
    if (number === 2) await inspect(page, 'ld50-small-prompts');
    await tap(button(page, 'Face it as an obstacle'));
    await seen(scene(page).getByRole('emphasis').getByText('shut'));

    if (number % 3 === 0) {
      await api.send({ type: 'party.adjust', ctd: { character: 'c1', value: 0 } });
      await roll(50);
      await seen(scene(page).getByText('The omen is'));
      await write(whatHappens, `Gate ${number} bites.`);
      if (number === 3) await inspect(page, 'ld50-small-omen');
      await tap(tell);
      await seen(button(page, /^Train /));
    }
    if (number === 5) {
      await page.reload();
      await atTable(page);
    }
    if (number === 4) {
      await tap(oracle);
      await write(dialog.getByLabel('A question for the Oracle'), 'Is it watched?');
      await tap(button(page, /^Ask /));
      await write(dialog.getByLabel('What happens?'), 'A heron blinks.');
      await inspect(page, 'ld50-small-oracle');
      await tap(dialog.getByRole('button', { name: 'Tell it' }));
      await dialog.waitFor({ state: 'detached' });
    }

    await roll(1);
    // Going on sends these words too.
    await write(whatHappens, `Gate ${number} **opens**.`);
    if (number === 1) await inspect(page, 'ld50-small-success');
  }
  await tap(tell);
  await scene(page).getByRole('strong').getByText('opens').waitFor();

  await api.send({ type: 'story.end', reached: true });
  await tap(button(page, 'Carry Wren Tallow into the next tale'));
  await seen(button(page, 'Roll the prompts'));
  await button(page, 'Another hero, or my own').click();
  await dialog.getByRole('switch', { name: 'Carry Wren Tallow into it' }).waitFor();
  await button(page, /Winter Will Not Leave/).click();
  await scene(page).getByText('it is snowing again').waitFor();

  await button(page, 'Story options').click();
  await page.getByRole('menuitem', { name: 'Read the story' }).click();
  await dialog.getByText('The road goes on for Wren Tallow').waitFor();
  await button(page, 'Earlier tales').click();
  await dialog.getByText('Gate 10 opens.').waitFor();
  await inspect(page, 'ld50-small-book');
  expect(await saved(page, 'Save as Markdown')).toContain('against DC 50');

  await dialog.getByRole('switch', { name: 'Dice and rules' }).click();
  await eventually(() => dialog.getByRole('note').count()).toBe(0);
  const story = await saved(page, 'Save as Markdown');
  expect(story).not.toMatch(/DC|CTD|tries to/);
  expect(story).toMatch(/Is it watched\? (Yes|No)\.\n\nA heron blinks\./);
  expect(story.match(/^Wren Tallow .*\n\nGate \d+ \*\*opens\*\*\.$/gm)).toHaveLength(10);
});

test('what was being written for a result is kept when another result takes its place', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const page = await party.host();
  const ask = (question) =>
    party.api.send({ type: 'oracle.ask', question, likelihood: 'Even', stakes: 'neutral' });

  await ask('Is it locked?');
  await page.getByLabel('What happens?').fill('The key is');
  await page.reload();
  await eventually(() => page.getByLabel('What happens?').inputValue()).toBe('The key is');

  await ask('Is it guarded?');
  await eventually(() => page.getByLabel('Add to the story').inputValue()).toBe('The key is');
  expect(await page.getByLabel('What happens?').inputValue()).toBe('');
});

test('a pack is fetched when chosen, rolls on a d100, and goes to a file and back', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const page = await party.host();
  const prompts = async () => (await party.api.view()).view.game.tables.prompts;
  const openPacks = async () => {
    await button(page, 'Story options').click();
    await page.getByRole('menuitem', { name: 'Prompt packs' }).click();
  };

  await openPacks();
  await Promise.all([page.waitForRequest(/horror/), button(page, 'Horror').click()]);
  await button(page, 'Use these prompts').waitFor();
  await inspect(page, 'ld50-packs');
  await button(page, 'Use these prompts').click();
  await eventually(prompts).toHaveLength(100);
  const list = await saved(page, 'Save this list');
  await closeDialog(page);

  await button(page, 'Roll the prompts').click();
  await page.getByLabel(/come upon/).waitFor();
  const { entries } = await party.api.feed({});
  expect(entries.at(-1).rolls).toMatchObject([{ sides: 100 }, { sides: 100 }]);
  await inspect(page, 'ld50-pack-scene');

  await openPacks();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Load a list').click(),
  ]);
  const buffer = Buffer.from(`${list}Eels\r\n`);
  await chooser.setFiles({ name: 'Mine.txt', mimeType: 'text/plain', buffer });
  await button(page, 'Use these prompts').click();
  await eventually(prompts).toEqual([...list.trim().split('\n'), 'Eels']);
});
