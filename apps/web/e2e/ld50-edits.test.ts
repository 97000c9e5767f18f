import { expect } from 'vitest';
import {
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { region } from './ld50-steps.ts';

const dialog = (page) => page.getByRole('dialog');

test('a GM and a player edit one hero, and one aspect, at once', async ({ gather }) => {
  const party = await gather({ game: 'ld50' });
  const [gm, bo] = [await party.host(), await party.player('Bo')];
  await button(gm, /The Moon in Pawn/).click();
  await button(bo, /Dame Orsolya/).click();
  for (const page of [gm, bo]) await button(page, /^Edit the hero/).click();

  await bo.getByLabel('Name', { exact: true }).fill('Orsi');
  await gm.getByLabel('Who they are').fill('a beekeeper');
  await button(gm, 'Save the hero').click();
  await seesInFeed(bo, 'Dame Orsolya is described anew: “a beekeeper”');
  await button(bo, 'Save the hero').click();
  await seesInFeed(gm, 'Dame Orsolya is now called Orsi');
  await region(gm, 'The party').getByText('a beekeeper').waitFor();
  await inspect(bo, 'ld50-hero-saved');

  for (const page of [gm, bo]) await button(page, 'Change Bad knees').click();
  await bo.getByLabel('Aspect', { exact: true }).fill('Worse knees');
  await bo.getByRole('textbox', { name: 'Modifier' }).fill('-1');
  await gm.getByRole('textbox', { name: 'Modifier' }).fill('-5');
  await button(gm, 'Save the aspect').click();
  await seesInFeed(bo, 'Bad knees (−2) becomes Bad knees (−5)');

  await bo.reload();
  await button(bo, /^Edit the hero/).click();
  await button(bo, 'Save the aspect').click();
  await bo.getByRole('radio', { name: /^Theirs/ }).check();
  await inspect(bo, 'ld50-aspect-clash');
  await button(bo, 'Save the aspect').click();
  await seesInFeed(gm, 'Bad knees (−5) becomes Worse knees (−5)');
});

test('a vote shows the tables, and those that it turns down can be asked for again', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const [ada, bo] = [await party.host(), await party.player('Bo')];

  await fromMenu(ada, 'Tables');
  await ada.getByLabel('Actions', { exact: true }).fill('Sneak, Run, Hide');
  await button(ada, 'Save the tables').click();
  await bo.getByText('Actions in full: Sneak, Run, Hide').first().waitFor();
  await dialog(ada).waitFor({ state: 'detached' });
  await inspect(bo, 'ld50-tables-vote');
  await button(bo, 'No').click();
  await seesInFeed(ada, 'The table says no.');

  await fromMenu(ada, 'Tables');
  await button(ada, 'Save the tables').click();
  await ada.getByText('The tables are saved.').waitFor();
  await button(ada, 'Bring it back').click();
  await fromMenu(bo, 'Tables');
  await bo.getByLabel('Approaches', { exact: true }).fill('Slowly');
  await inspect(ada, 'ld50-tables-recalled');
  await button(ada, 'Save the tables').click();

  // Bo's form is older than the tables that this vote brings in.
  await bo.reload();
  await button(bo, 'Yes').click();
  await seesInFeed(bo, 'The tables are rewritten');
  await fromMenu(bo, 'Tables');
  expect(await bo.getByLabel('Approaches', { exact: true }).inputValue()).toBe('Slowly');
  expect(await bo.getByLabel('Actions', { exact: true }).inputValue()).toBe('Sneak\nRun\nHide');
});

test('values and a goal that moved under an open form are not overwritten unseen', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', demo: true });
  const page = await party.host('phone');

  await button(page, 'Story options').click();
  await page.getByRole('menuitem', { name: 'Set values by hand' }).click();
  await page.getByRole('textbox', { name: 'XP', exact: true }).fill('7');
  await page.getByRole('textbox', { name: 'Level of training 1' }).fill('3');
  const training = [
    { action: 'Sneak', approach: 'Agilely', level: 1 },
    { action: 'Endure', approach: 'Bravely', level: 2 },
  ];
  await party.api.send({ type: 'party.adjust', xp: 2, training });
  await seesInFeed(page, 'Set by hand');

  await button(page, 'Set the values').click();
  await page.getByText('Somebody else has changed this too.').waitFor();
  await inspect(page, 'ld50-values-clash');
  await button(page, 'Set the values').click();
  await region(page, 'The party').getByText('Agilely Sneak +3').waitFor();
  await region(page, 'The party').getByText('Bravely Endure +2').waitFor();

  await button(page, 'Goal reached?').click();
  await page.getByLabel('The new goal').fill('Go home');
  await party.api.send({ type: 'goal.replace', reached: true, goal: 'Find the wick' });
  await dialog(page).getByText('Find the wick').waitFor();
  await button(page, 'Set the new goal').click();
  await page.getByText('Somebody else has changed the goal').waitFor();
  await button(page, 'Set the new goal').click();
  await eventually(() => dialog(page).count()).toBe(0);
  await seesInFeed(page, '“Find the wick” is achieved. The new goal: “Go home”');
});

test('saving what is unchanged asks nobody, and adds nothing to the feed', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const [ada] = [await party.host('phone'), await party.player('Bo')];
  const story = async () => (await party.api.feed()).entries.map(({ text }) => text);
  const before = await story();

  await button(ada, 'Story options').click();
  await ada.getByRole('menuitem', { name: 'Set values by hand' }).click();
  await button(ada, 'Set the values').click();
  await dialog(ada).waitFor({ state: 'detached' });

  await fromMenu(ada, 'Tables');
  await button(ada, 'Save the tables').click();
  await ada.getByText('The tables are saved.').waitFor();
  await closeDialog(ada);

  await button(ada, /^Edit the hero/).click();
  await button(ada, 'Change Knows every causeway').click();
  await button(ada, 'Save the aspect').click();
  await button(ada, 'Save the hero').click();
  await ada.getByText('The hero is saved.').waitFor();
  expect(await story()).toEqual(before);
});
