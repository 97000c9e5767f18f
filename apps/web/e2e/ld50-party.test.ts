import { expect } from 'vitest';
import { atTable, button, fromMenu, inspect, joinAs, screenshot, test } from './harness/index.ts';
import { ctd, face, fails, gain, region, succeeds, rollAgainst, scene } from './ld50-steps.ts';

test('a party of two takes scenes in turn and dies together, before a spectator', async ({
  server,
  open,
}) => {
  const { id, token, invites } = await server.api.create({
    game: 'ld50',
    gm: false,
    seatName: 'Ada',
  });
  const ada = await atTable(await open('laptop', server.link(id, token)));
  const crowd = await atTable(await open('laptop', server.link(id, invites.spectator)));
  await crowd.getByText('The book is still shut').waitFor();
  await button(ada, /One More Dragon/).waitFor();
  await inspect(ada, 'ld50-library');
  await button(ada, /One More Dragon/).click();

  const bo = await joinAs(await open('phone', server.link(id, invites.player)), 'Bo');
  await button(bo, /Fennick Vane/).waitFor();
  await inspect(bo, 'ld50-join');
  await button(bo, /Fennick Vane/).click();
  await bo.getByText('It is Dame Orsolya’s scene').waitFor();

  await face(ada, 'A burning sheepfold.');
  await scene(crowd).getByText('A burning sheepfold.').waitFor();
  await ada.getByRole('checkbox', { name: /Silver tongue/ }).check();
  await inspect(ada, 'ld50-party');
  await rollAgainst(ada, 1);
  await ada.getByText('It is Fennick Vane’s scene').waitFor();

  await face(bo, 'The dragon, awake.');
  await rollAgainst(bo, 50);
  await Promise.all([fails(ada), fails(bo), fails(crowd)]);
  expect([await ctd(ada), await ctd(crowd)]).toEqual([await ctd(bo), await ctd(bo)]);
  expect(await scene(crowd).getByRole('button').count()).toBe(0);
  await inspect(crowd, 'ld50-stage');

  await button(ada, 'Dame Orsolya steps in').click();
  await rollAgainst(ada, 50);
  for (const page of [ada, bo, crowd]) {
    await page.getByRole('article', { name: 'The grave of Dame Orsolya' }).waitFor();
    await page.getByRole('article', { name: 'The grave of Fennick Vane' }).waitFor();
  }
  await inspect(crowd, 'ld50-stage-graves');

  const overlay = await open('laptop', `${server.url}/s/${id}/overlay#${invites.spectator}`);
  await overlay.getByRole('meter', { name: 'Chance To Die' }).waitFor();
  await screenshot(overlay, 'ld50-overlay');

  await button(crowd, 'Summary and replay').click();
  await crowd
    .getByRole('dialog')
    .getByRole('img', { name: /Chance To Die/ })
    .waitFor();
  await crowd.getByRole('radio', { name: 'Watch' }).check();
  await crowd.getByRole('dialog').getByRole('meter', { name: 'Chance To Die' }).waitFor();
  await inspect(crowd, 'ld50-replay');

  await button(bo, 'Write the epitaph').click();
  await bo.getByLabel('Epitaph').fill('Still owes');
  await button(ada, /^A new hero/).click();
  await bo.getByText('epitaph is kept in the Graveyard').waitFor();
  await fromMenu(bo, 'Graveyard');
  expect(await bo.getByLabel('Epitaph').inputValue()).toBe('Still owes');
});

test('a GM sets the scene and awards INSPIRATION, and heroes fall one at a time', async ({
  server,
  open,
}) => {
  const { id, token, invites } = await server.api.create({
    game: 'ld50',
    houseRules: { separateCtd: true },
  });
  const gm = await atTable(await open('laptop', server.link(id, token)));
  await button(gm, /The Moon in Pawn/).click();
  await gm.getByText('The story is waiting for a hero').waitFor();

  const bo = await joinAs(await open('laptop', server.link(id, invites.player)), 'Bo');
  await button(bo, /Trowel/).click();
  await region(bo, 'Choose your hero').waitFor({ state: 'detached' });
  await button(bo, 'Add a hero').click();
  await button(bo, /Ilse Marrow/).click();

  // Half of all totals are odd, so a complication is never long in coming.
  do {
    await face(bo, 'A clerk with a form.');
    await rollAgainst(bo, 1);
    await succeeds(bo);
  } while (!(await bo.getByLabel('Name the aspect').isVisible()));
  await bo.getByLabel('Name the aspect').fill('Paper cut');
  await button(bo, 'Keep as an aspect, −2').click();
  await region(gm, 'The party').getByText('Paper cut').waitFor();

  await face(bo, 'The vault door.');
  await rollAgainst(bo, 50);
  await fails(bo);
  await region(gm, 'The party').getByText('CTD 0', { exact: true }).waitFor();
  await gain(bo, 'INSPIRATION', 'Told the truth');
  await gm.getByText('Award INSPIRATION for this: “Told the truth”?').first().waitFor();
  await button(gm, /^(Yes|Allow)/).click();
  await bo.getByRole('img', { name: 'INSPIRATION 1 of 1' }).waitFor();

  await rollAgainst(bo, 50);
  await button(bo, 'Accept death').waitFor();
  await inspect(bo, 'ld50-separate');
  await button(bo, 'Accept death').click();
  await region(gm, 'The party').getByText('Fallen').waitFor();
  expect(await ctd(gm)).toBe(0);

  await rollAgainst(bo, 50);
  await button(bo, 'Keep the roll').click();
  await fails(bo);
  await rollAgainst(bo, 50);
  await button(bo, 'Accept death').click();
  await button(gm, /^The next tale: /).click();
  await region(bo, 'Choose your hero').waitFor();
});

test('what is half typed outlives a scene that another player moves on', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const [ada, bo] = [await party.host(), await party.player('Bo')];
  await button(bo, /Fennick Vane/).click();

  await button(ada, 'Roll the prompts').click();
  await ada.getByLabel(/come upon/).fill('A burning sheep');
  await button(bo, 'Fennick Vane steps in').click();
  await ada.getByText('The scene moved on').waitFor();
  await ada.keyboard.type('fold');
  expect(await ada.getByLabel('Add to the story').inputValue()).toBe('A burning sheepfold');

  // With a real die of 11, the total is odd and so brings a complication.
  await party.api.send({ type: 'table.agree', physicalDice: true });
  await button(bo, 'Yes').click();
  await button(bo, 'Face it as an obstacle').click();
  await button(bo, /^Roll to /).click();
  await bo.getByRole('dialog').getByRole('textbox').fill('11');
  await button(bo, 'Use these dice').click();

  await bo.getByLabel('Name the aspect').fill('Singed');
  await button(ada, 'Roll the prompts').click();
  await button(ada, 'Roll for me').click();
  await scene(bo)
    .getByRole('heading', { name: /^Scene 2/ })
    .waitFor();
  await bo.keyboard.type(' tail');
  await bo.keyboard.press('Enter');
  await region(ada, 'The party').getByText('Singed tail').waitFor();
  expect(await bo.getByLabel('Add to the story').inputValue()).toBe('');
});

test('a half-typed circumstance goes to the manuscript when its obstacle is overcome', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const ada = await party.host();
  await button(ada, 'Roll the prompts').click();
  await button(ada, 'Face it as an obstacle').click();
  await button(ada, 'Circumstance').click();
  await ada.getByLabel('Circumstance 1', { exact: true }).fill('A following wi');

  await party.api.send({ type: 'table.agree', physicalDice: true });
  const actions = await party.api.actions();
  const { command } = actions.find((action) => action.command.type === 'attempt.roll');
  await party.api.send({ ...command, faces: [20] });

  await ada.getByText('The scene moved on').waitFor();
  expect(await ada.getByLabel('Add to the story').inputValue()).toBe('A following wi');
});
