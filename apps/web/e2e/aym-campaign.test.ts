import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { endTurn, moveButton, play, setNumber } from './aym-steps.ts';
import { addFoes, card, moves, pick } from './fight.ts';
import { button, closeDialog, fromMenu, inspect, seesInFeed, test } from './harness/index.ts';

test('a GM runs a check, a round of a fight and an award', async ({ gather }) => {
  const party = await gather({ game: 'aym', timed: false });
  const [gm, ada, crowd] = [await party.host(), await party.player('Ada'), await party.spectator()];
  await pick(ada, 'Ozmund');

  await button(gm, 'Call for a check').click();
  await gm.getByLabel('The task').fill('Read the runes');
  await setNumber(gm, 'Target', 6);
  await button(gm, 'Call for it').click();
  await button(ada, 'Roll for it').click();
  await inspect(ada, 'aym-check');
  await button(ada, /^Forbidden Footnotes 4 dice \+ 6 · 100% to reach 6/).click();
  await seesInFeed(crowd, /checks Forbidden Footnotes: \d+ \+ 6 = \d+ against 6, and succeeds/);
  await button(gm, 'Clear').click();

  await button(ada, 'Ability or item').click();
  await ada.getByLabel('What are you trying to do?').fill('wake the guard');
  await inspect(ada, 'aym-powers');
  await button(ada, /^Four in the Morning/).click();
  await seesInFeed(gm, 'calls on Four in the Morning: wake the guard');

  await addFoes(gm, 'Velvet Rope Golem', { count: 2 });
  await button(gm, 'Start the fight').click();
  await seesInFeed(ada, 'Round 1');
  const { view } = await party.api.view();
  const order = Object.keys(view.game.characters);
  await party.api.send({ type: 'turn.reorder', order });

  await moveButton(ada, 'Retreat').click();
  await card(crowd, 'Ozmund the Unslept').getByText('Far').waitFor();
  await play(ada, 'Magical attack');
  await inspect(ada, 'aym-campaign-phone');
  await inspect(crowd, 'aym-stage');
  await play(ada, 'Four in the Morning');

  await moves(gm).getByText('Melee: no enemy is near.').first().waitFor();
  await inspect(gm, 'aym-dashboard');
  await endTurn(gm).click();
  await moves(gm).getByText("Velvet Rope Golem 2's move").waitFor();
  await endTurn(gm).click();
  await seesInFeed(crowd, 'Round 2');
  await party.api.send({ type: 'health.damage', characters: ['c1'], amount: 10 });
  await moveButton(ada, /^Cold coffee .* heals 10$/).waitFor();
  await play(ada, 'Cold coffee');
  await seesInFeed(gm, 'uses Cold coffee, healing 10');

  await button(gm, 'End the fight').click();
  await button(gm, 'Award points').click();
  await setNumber(gm, 'Points each', 900);
  await inspect(gm, 'aym-award');
  await button(gm, 'Award').click();
  await button(ada, 'Spend them').click();
  await setNumber(ada, 'Mag Atk points', 920);
  await button(ada, 'Save').click();
  await seesInFeed(crowd, 'Ozmund the Unslept reaches level 2');

  await fromMenu(ada, 'How to play');
  await ada.getByText('PC Master Race').waitFor();
  await inspect(ada, 'aym-how');
});

test('the builder prices a fighter, which saves to a file and loads at another table', async ({
  gather,
}) => {
  const party = await gather({ game: 'aym' });
  const [gm, ada] = [await party.host(), await party.player('Ada')];
  await button(ada, 'Build your own').click();
  await ada.getByLabel('Name', { exact: true }).fill('Quill');
  await ada.getByText('Trickster', { exact: true }).click();
  await button(ada, 'Raise Speed points').click();
  await setNumber(ada, 'HP points', 45);
  await ada.getByText('HP has 5 points over that buy no die').waitFor();
  await inspect(ada, 'aym-builder-stats');

  const chooser = ada.waitForEvent('filechooser');
  await button(ada, 'Portrait').click();
  await (
    await chooser
  ).setFiles({ name: 'me.png', mimeType: 'image/png', buffer: await ada.screenshot() });
  await button(ada, 'No portrait').waitFor();

  await ada.getByRole('tab', { name: 'Abilities' }).click();
  await button(ada, 'Add ability').click();
  await ada.getByLabel('Ability name').fill('Ink Storm');
  await ada.getByLabel('Rank').selectOption({ label: 'Upper High-Tier (500)' });
  await ada.getByText('Ink Storm costs 10; Upper High-Tier abilities cost 500').waitFor();
  await ada.getByText('Extras: none').click();
  await button(ada, 'Raise Targets').click();
  await ada.getByRole('switch', { name: 'Leaves a condition' }).click();
  await inspect(ada, 'aym-builder-ability');

  await ada.getByRole('tab', { name: 'Skills' }).click();
  await button(ada, 'Add skill').click();
  await button(ada, 'Join').click();
  await ada.getByText('Skill 1: name is empty.').waitFor();
  await ada.getByLabel('Skill name').fill('Forgery');
  await ada.getByText('35 left').waitFor();
  await button(ada, 'Join').click();

  await button(gm, 'Read it').click();
  await button(gm, 'Edit').click();
  await gm.getByRole('tab', { name: 'Stats' }).waitFor();
  await inspect(gm, 'aym-builder-laptop');
  await closeDialog(gm);
  await button(gm, 'Approve').click();

  await card(ada, 'Quill').getByRole('button').first().click();
  const download = ada.waitForEvent('download');
  await button(ada, 'Save to a file').click();
  const file = await readFile(await (await download).path());

  const elsewhere = await (await gather({ game: 'aym' })).player('Ada');
  const picker = elsewhere.waitForEvent('filechooser');
  await button(elsewhere, 'Load a file').click();
  await (await picker).setFiles({ name: 'quill.json', mimeType: 'application/json', buffer: file });
  await card(elsewhere, 'Quill').locator('img').waitFor();
  await card(elsewhere, 'Quill').getByRole('button').first().click();
  await elsewhere.getByText('up to 2 targets').waitFor();
  expect(await elsewhere.getByRole('dialog').textContent()).toContain('Forgery');
});
