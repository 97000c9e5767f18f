import { expect } from 'vitest';
import {
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';

test('undo strikes a move out for everybody, and redo brings it back', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  const first = await party.move();
  const struck = (text: string) => feedLines(wren, text).locator('s').count();
  expect(await button(wren, 'Undo').count()).toBe(0);

  await button(gm, 'Undo').click();
  await eventually(() => struck(first)).toBe(1);
  await inspect(gm, 'undone-laptop');
  await gm.keyboard.press('Shift+Z');
  await eventually(() => struck(first)).toBe(0);

  const second = await party.move();
  await feedLines(gm, first).first().getByRole('button').click();
  await gm.getByRole('menuitem', { name: 'Undo from here' }).click();
  await eventually(() => struck(first)).toBeGreaterThan(0);
  expect(await struck(second)).toBeGreaterThan(0);
});

test('a double click undoes one move, however quickly the server answers', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const gm = await party.host();
  await party.move();
  await seesInFeed(gm, await party.move());

  await button(gm, 'Undo').click();
  await seesInFeed(gm, 'took back the last move');
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await say(gm, 'And then');
  await seesInFeed(gm, 'And then');
  expect(await feedLines(gm, 'took back the last move').count()).toBe(1);
});

test('without a GM, a change of the rules goes to a vote, which calls the voters', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', gm: false });
  const [host, wren] = [await party.host(), await party.player('Wren')];

  await fromMenu(host, 'House rules');
  await host.getByLabel('Rule 0').fill('No dragons');
  await inspect(host, 'rules-laptop');
  await button(host, 'Put it to a vote').click();

  await eventually(() => wren.title()).toContain('Your vote');
  await wren.getByRole('timer').waitFor();
  await inspect(wren, 'vote-phone');
  await button(wren, 'Yes').click();
  await seesInFeed(host, 'The table says yes');
  await eventually(() => wren.title()).not.toContain('Your vote');
  await fromMenu(wren, 'House rules');
  expect(await wren.getByLabel('Rule 0').inputValue()).toBe('No dragons');
});

test('anybody pauses the scene without being named, and the GM resumes', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const [gm, wren] = [await party.host(), await party.player('Wren')];

  await button(wren, 'Pause the scene').click();
  await gm.getByText('Somebody has paused the scene.').waitFor();
  expect(await feedLines(gm, 'pause the scene').textContent()).not.toContain('Wren');
  await inspect(wren, 'safety-phone');
  await button(gm, 'Resume').click();
  await seesInFeed(gm, 'resumed play');

  await gm.keyboard.press('p');
  await wren.getByText('The game is paused.').waitFor();
  await gm.keyboard.press('?');
  await gm.getByText('Pause or resume').waitFor();
  await inspect(gm, 'shortcuts-laptop');
});

test('real dice are typed in, checked and marked', async ({ gather }) => {
  const gm = await (await gather({ game: 'overlord' })).host();
  await fromMenu(gm, 'House rules');
  await gm.getByRole('switch', { name: 'Allow real dice' }).click();
  await button(gm, 'Save').click();
  await seesInFeed(gm, 'allow real dice');

  await say(gm, '/roll 2d6+1');
  const faces = gm.getByRole('dialog').getByRole('textbox');
  await faces.fill('6 7');
  await faces.press('Enter');
  await gm.getByText('A d6 has no face “7”.').waitFor();
  await inspect(gm, 'typed-dice-laptop');
  await faces.fill('6, 5');
  await faces.press('Enter');
  await seesInFeed(gm, /: 12\s*Real dice/);

  await say(gm, '/roll d8');
  await button(gm, 'Roll for me').click();
  expect(await feedLines(gm, /rolls 1?d8/).textContent()).not.toContain('Real dice');
});

test('a GM looks at the table as a player has it', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const gm = await party.host();
  await party.player('Wren');
  await party.player('Moss');
  await party.api.send({ type: 'handout.give', title: 'A torn letter', to: ['s2'] });

  await fromMenu(gm, 'View as');
  const theirs = gm.getByRole('dialog').getByRole('log');
  await theirs.getByText('A torn letter').waitFor();
  const journal = gm.getByRole('region', { name: 'Their journal' });
  await journal.locator('summary', { hasText: 'A torn letter' }).click();
  await inspect(gm, 'view-as-laptop');
  await gm.getByLabel('Whose eyes').selectOption('Moss');
  await theirs.getByText('Moss took a seat').waitFor();
  expect(await gm.getByRole('dialog').getByText('A torn letter').count()).toBe(0);
});

test('a dialog asks before it drops changes that are not saved', async ({ gather }) => {
  const gm = await (await gather({ game: 'ld50' })).host('phone');
  const realDice = gm.getByRole('switch', { name: 'Allow real dice' });

  await fromMenu(gm, 'House rules');
  await realDice.click();
  await gm.keyboard.press('Escape');
  await button(gm, 'Keep editing').click();
  expect(await realDice.isChecked()).toBe(true);

  await button(gm, 'Close').click();
  await inspect(gm, 'unsaved');
  await button(gm, 'Discard them').click();
  await fromMenu(gm, 'House rules');
  expect(await realDice.isChecked()).toBe(false);
});
