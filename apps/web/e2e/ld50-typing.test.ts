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
import { face, gain, region, scene, succeeds } from './ld50-steps.ts';

const SOLO = { game: 'ld50', gm: false, trial: true };
const LAST_WORDS = 'The lamp burns.\n\nWren sleeps.';

test('last words and a deed outlive a vote that says no, and go once it says yes', async ({
  gather,
}) => {
  const party = await gather(SOLO);
  const [ada, bo] = [await party.host(), await party.player('Bo')];

  await gain(ada, 'INSPIRATION', 'Kept a promise');
  await button(bo, 'No').click();
  await seesInFeed(ada, 'The table says no.');
  await button(ada, 'Gain INSPIRATION').click();
  expect(await ada.getByLabel(/Which virtue/).inputValue()).toBe('Kept a promise');
  await closeDialog(ada);

  await button(ada, 'Goal reached?').click();
  await ada.getByRole('radio', { name: 'The end' }).check();
  await ada.getByLabel(/Last words/).fill(LAST_WORDS);
  await button(ada, 'End the story').click();
  await bo.getByText('Wren sleeps.').first().waitFor();
  await inspect(bo, 'ld50-ending-vote');
  await button(bo, 'No').click();
  await seesInFeed(ada, '“End the story with its goal achieved?” The table says no.');

  await ada.reload();
  await button(ada, 'Goal reached?').click();
  expect(await ada.getByLabel(/Last words/).inputValue()).toBe(LAST_WORDS);
  await button(ada, 'End the story').click();
  await button(bo, 'Yes').click();

  await button(ada, /^A new hero/).click();
  await button(ada, 'Goal reached?').click();
  await ada.getByRole('radio', { name: 'The end' }).check();
  expect(await ada.getByLabel(/Last words/).inputValue()).toBe('');
});

test('a story of one’s own is not begun by Enter, nor lost by a tap', async ({ gather }) => {
  const party = await gather(SOLO);
  const page = await party.host('phone');
  const fields = {
    Title: 'Under the Hill',
    Setting: 'Chalk downs.\nSheep.',
    'Starting scene': 'A door in the turf',
    Goal: 'Find the ewe',
    'Hero’s name': 'Tam',
    'Aspect 1: a strength': 'Stubborn',
  };
  const field = (label) => page.getByLabel(label, { exact: true });

  await button(page, 'Another hero, or my own').click();
  await button(page, 'Write my own').click();
  for (const [label, text] of Object.entries(fields)) {
    await field(label).fill(text);
    if (label === 'Hero’s name') await field(label).press('Enter');
  }
  await button(page, 'Begin the story').click();
  await region(page, 'The party').getByText('Stubborn').waitFor();

  await page.getByLabel('Add to the story').fill('It is lambing time.');
  await button(page, 'Write').click();
  await region(page, 'Manuscript')
    .getByRole('paragraph')
    .getByText('It is lambing time.')
    .waitFor();

  await button(page, 'Another hero, or my own').click();
  await button(page, /One More Dragon/).click();
  await page.getByRole('heading', { name: 'Replace Under the Hill?' }).waitFor();
  await inspect(page, 'ld50-replace-own');
  await button(page, 'Replace it').click();
  await page.getByRole('heading', { name: 'One More Dragon' }).waitFor();

  await page.reload();
  await button(page, 'Another hero, or my own').click();
  await button(page, 'Write my own').click();
  for (const [label, text] of Object.entries(fields)) {
    expect(await field(label).inputValue()).toBe(text);
  }
});

test('only the button throws the die, with all that was typed for it', async ({ gather }) => {
  const party = await gather(SOLO);
  const page = await party.host('phone');
  const dc = page.getByRole('textbox', { name: 'DC', exact: true });
  const name = page.getByLabel('Circumstance 1', { exact: true });
  const modifier = page.getByLabel('Modifier of circumstance 1');
  const attempts = async () => {
    const { entries } = await party.api.feed({});
    return entries.filter(({ text }) => text.includes('tries to'));
  };

  await face(page, 'A gate of eels');
  await button(page, 'Circumstance').click();
  for (const [field, text] of [
    [name, 'High ground'],
    [modifier, '30'],
    [dc, '12'],
  ]) {
    await field.fill(text);
    await field.press('Enter');
  }
  for (const choice of [
    page.getByRole('radio', { name: 'Parley' }),
    page.getByRole('checkbox', { name: /causeway/ }),
  ]) {
    await choice.check();
    await choice.press('Enter');
  }

  await page.reload();
  await atTable(page);
  await page.getByText('d20 +32 against 12').waitFor();
  await dc.fill('200');
  await button(page, 'Roll to Bravely Parley').click();
  await inspect(page, 'ld50-refused-dc');
  expect(await attempts()).toEqual([]);

  await page.getByRole('radio', { name: 'Strong' }).check();
  await button(page, 'Roll to Bravely Parley').click();
  await succeeds(page);
  const [{ detail }] = await attempts();
  expect(detail).toContain('High ground +30');
  expect(detail).toContainEqual(expect.stringMatching(/against DC 15$/));
  expect(await page.getByLabel('Add to the story').inputValue()).toBe('');
});

test('an open book follows rerolls and undos, and files a complication under its scene', async ({
  gather,
}) => {
  const party = await gather(SOLO);
  const play = async (type, more) => {
    const actions = await party.api.actions();
    const { command } = actions.find((action) => action.command.type === type);
    await party.api.send({ ...command, ...more });
  };
  await party.api.send({ type: 'table.agree', physicalDice: true });
  await play('scene.open');
  await play('obstacle.face');
  await play('attempt.roll', { dc: 5, faces: [11] });
  await play('scene.open', { faces: [1, 2] });

  const page = await party.host();
  await scene(page).getByPlaceholder('Complication from scene 1').waitFor();
  await fromMenu(page, 'The story so far');
  const lines = () => page.getByRole('dialog').locator('article > *').allInnerTexts();
  await page.getByRole('dialog').getByText('Scene 2: Change and Threat').waitFor();

  await play('outcome.note');
  await party.api.send({ type: 'inspiration.gain' });
  await party.api.send({ type: 'inspiration.spend', on: 'second', faces: [4] });
  await eventually(async () => (await lines()).slice(-4, -2)).toEqual([
    'Wren Tallow has an aspect: Complication from scene 1 (−2)',
    'Scene 2: Change and Sign',
  ]);
  await inspect(page, 'ld50-book-corrected');

  await party.api.send({ type: 'rewind.undo' });
  await eventually(lines).toContain('Scene 2: Change and Threat');
});

test('a passage that repeats the opening is still a passage', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false });
  const tale = { title: 'Fog', setting: 'A fen', opening: 'Mist rises', goal: 'Get out' };
  await party.api.send({ type: 'story.begin', ...tale, hero: { name: 'Birch' } });
  const manuscript = region(await party.host(), 'Manuscript');

  await party.api.send({ type: 'journal.write', text: tale.opening });
  await eventually(() => manuscript.locator('p').allInnerTexts()).toEqual([tale.opening]);
});
