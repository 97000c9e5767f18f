import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { face, rollAgainst, scene } from './ld50-steps.ts';

test('unsent prose outlives a reload and a visit to another page', async ({ gather, server }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const page = await party.host('phone');
  const written = (label) => page.getByLabel(label).inputValue();

  await button(page, 'Roll the prompts').click();
  await page.getByLabel(/come upon/).fill('A gate of eels');
  await page.getByLabel('Add to the story').fill('It rains');
  await page.getByLabel('A question for the Oracle').fill('Is it locked?');
  await page.reload();
  await atTable(page);
  expect(await written(/come upon/)).toBe('A gate of eels');
  expect(await written('Add to the story')).toBe('It rains');
  expect(await written('A question for the Oracle')).toBe('Is it locked?');

  await button(page, 'Face it as an obstacle').click();
  expect(await written(/In your own words/)).toBe('');
  await page.getByLabel(/In your own words/).fill('She knocks');
  await page.goto(server.url);
  await page.goBack();
  await atTable(page);
  expect(await written(/In your own words/)).toBe('She knocks');

  // The scene moves on while the page is away.
  await page.goto(server.url);
  const { command } = (await party.api.actions())[0];
  await party.api.send({ ...command, dc: 1 });
  await page.goBack();
  await eventually(() => written('Add to the story')).toBe('It rains\n\nShe knocks');

  await button(page, 'Write').click();
  await eventually(() => written('Add to the story')).toBe('');
  await page.reload();
  await atTable(page);
  expect(await written('Add to the story')).toBe('');
});

test('a player waits for the GM’s story, and keeps a half-written hero', async ({ gather }) => {
  const party = await gather({ game: 'ld50' });
  const [gm, bo] = [await party.host(), await party.player('Bo')];
  await bo.getByText('The GM is choosing a story').waitFor();
  await inspect(bo, 'ld50-waiting');
  await button(gm, /The Moon in Pawn/).click();

  await button(bo, 'Write my own hero').click();
  await bo.getByLabel('Hero’s name').fill('Teasel');
  await bo.reload();
  await button(bo, 'Write my own hero').click();
  expect(await bo.getByLabel('Hero’s name').inputValue()).toBe('Teasel');

  await button(bo, 'Join the party').click();
  await gm.getByText('This is Teasel’s story').waitFor();
  await button(bo, 'Add a hero').click();
  await button(bo, 'Write my own hero').click();
  expect(await bo.getByLabel('Hero’s name').inputValue()).toBe('');
});

test('the host mutes a writer, who plays on, and takes their prose out', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const [ada, bo, crowd] = [await party.host(), await party.player('Bo'), await party.spectator()];
  await button(bo, /Fennick Vane/).click();
  await button(bo, 'Fennick Vane steps in').click();
  await face(bo, 'Something rude');
  await scene(crowd).getByText('Something rude').waitFor();
  await bo.getByLabel(/In your own words/).fill('Ruder still');

  await party.api.send({ type: 'seat.mute', seat: 's2', muted: true });
  await bo.getByPlaceholder('You are muted').waitFor();
  expect(await bo.getByLabel('Add to the story').isDisabled()).toBe(true);

  const line = feedLines(ada, 'Something rude');
  await line.hover();
  await line.getByRole('button', { name: 'More for this entry' }).click();
  await ada.getByRole('menuitem', { name: 'Take out' }).click();
  await inspect(ada, 'ld50-take-out');
  await button(ada, 'Take it out').click();
  for (const page of [ada, bo, crowd]) {
    await seesInFeed(page, 'took some words out');
    await eventually(() => page.getByText('Something rude').count()).toBe(0);
  }
  await bo.getByLabel('Add to the story').scrollIntoViewIfNeeded();
  await inspect(bo, 'ld50-muted');

  await rollAgainst(bo, 1);
  await seesInFeed(crowd, 'Fennick Vane tries');
  expect(await feedLines(crowd, 'Ruder still').count()).toBe(0);
});
