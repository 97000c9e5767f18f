import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  test,
} from './harness/index.ts';

test('what people write has emphasis, lists and links, and never HTML', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const wren = await party.player('Wren', 'laptop');

  await say(wren, '/me draws a *silver* knife');
  await say(wren, 'We need:\n- **rope**\n- <i>oil</i>\n\n> ![map](https://example.org/map.png)');

  const list = feedLines(wren, 'We need');
  await list.getByRole('link', { name: 'map' }).waitFor();
  expect(await list.locator('li').allInnerTexts()).toEqual(['rope', '<i>oil</i>']);
  expect(await list.locator('i, img').count()).toBe(0);
  await wren.getByText('Wren draws a silver knife', { exact: true }).waitFor();
  await inspect(wren, 'markdown-laptop');
});

test('an evening ends with a recap, which greets whoever returns', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  await party.api.send({ type: 'stage.show', title: 'The gate' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await wren.goto('about:blank');

  await party.api.send({ type: 'stage.show', title: 'The ford', text: 'Mist.' });
  await fromMenu(gm, 'End the evening');
  const box = gm.getByRole('textbox', { name: 'Recap' });
  await eventually(() => box.inputValue()).toBe('**The gate**\n\n**The ford**');
  await box.press('Control+End');
  await gm.keyboard.type('\n- The ferryman *lied*.');
  await gm.reload();
  await fromMenu(await atTable(gm), 'End the evening');
  await inspect(gm, 'end-evening-laptop');
  await button(gm, 'End the evening').dblclick();
  await gm.getByRole('dialog').waitFor({ state: 'detached' });

  const [id] = Object.keys((await party.api.view()).view.table.pages);
  await party.api.send({ type: 'page.put', id, text: 'The ferryman *lied* twice.' });
  await feedLines(gm, 'lied twice').waitFor();

  // So much follows that the recap is no longer among the entries that a page arrives with.
  await party.api.send({ type: 'stage.show', title: 'The mill' });
  for (let line = 0; line < 70; line++) await party.api.send({ type: 'chat.say', text: 'Ha' });
  await wren.goBack();
  const recap = wren.getByRole('region', { name: 'Recap' });
  await recap.locator('em', { hasText: 'lied' }).waitFor();
  expect(await recap.locator('ol > li').allInnerTexts()).toEqual(['The mill']);
  await recap.getByRole('heading', { name: 'Evening 1', exact: true }).waitFor();
  await inspect(wren, 'recap-phone');
  await party.api.send({ type: 'page.put', id, text: 'The ferryman *lied* again.' });
  await recap.getByText('again').waitFor();

  await fromMenu(wren, 'Journal');
  await wren.getByRole('tab', { name: 'Evenings' }).click();
  await inspect(wren, 'evenings-phone');
  const [book] = await Promise.all([
    wren.waitForEvent('download'),
    button(wren, 'Save as a book').click(),
  ]);
  expect(await readFile(await book.path(), 'utf8')).toMatch(/lied[^]+## Evening 2[^]+The mill/);
});
