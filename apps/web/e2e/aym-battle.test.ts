import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { endTurn, moveButton, play, targets } from './aym-steps.ts';
import { card, moves, pick } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  feedLines,
  inspect,
  joinAs,
  test,
} from './harness/index.ts';

const chatBattle = { game: 'aym', gm: false, timed: false, houseRules: { mode: 'chat' } };

/** Whoever has a move makes a Basic attack, or ends the turn. */
async function fightToTheEnd(pages: Page[]) {
  const isOver = () => pages[0]?.getByRole('list', { name: 'Score' }).isVisible();

  while (!(await isOver())) {
    for (const page of pages) {
      if (await moveButton(page, /^Physical attack/).isVisible())
        await play(page, 'Physical attack');
      else if (
        await moveButton(page, /Special/)
          .first()
          .isVisible()
      )
        await play(page, /Special/);
    }
  }
}

test('two phones fight a chat battle from a challenge link to a rematch', async ({
  server,
  open,
}) => {
  const ada = await open('phone', server.url);
  await button(ada, /^Challenge a friend/).click();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByLabel('Your name').press('Enter');
  await atTable(ada);
  const link = await ada.getByRole('dialog').getByRole('textbox').first().inputValue();
  await closeDialog(ada);
  await pick(ada, 'Brakka');
  await ada.getByText('Waiting for a challenger').waitFor();
  await inspect(ada, 'aym-lobby');

  const bo = await joinAs(await open('phone', link), 'Bo');
  await pick(bo, 'Juniper');
  await bo.getByRole('heading', { name: 'A duel' }).waitFor();
  await inspect(bo, 'aym-accept');
  await button(bo, 'Read it').click();
  await bo.getByText('Dazed').waitFor();
  await inspect(bo, 'aym-sheet');
  await closeDialog(bo);
  for (const page of [ada, bo]) await button(page, 'Accept').click();
  await bo.getByText('is waiting for').first().waitFor({ state: 'detached' });
  await button(bo, 'Start the fight').click();

  await fightToTheEnd([ada, bo]);
  await bo
    .getByText(/^\s*Victory: /)
    .first()
    .waitFor();
  await inspect(bo, 'aym-victory');

  await button(ada, 'Rematch').click();
  await eventually(() => feedLines(bo, 'The fight begins').count()).toBe(2);
  await card(bo, 'Brakka Ironhowl').getByText('50 / 50').waitFor();
  const wins = await bo.getByRole('list', { name: 'Score' }).locator('b').allTextContents();
  expect(wins.sort()).toEqual(['0', '1']);
});

test('a defender is asked, sees the odds of each guard, and refuses a skill', async ({
  gather,
}) => {
  const party = await gather(chatBattle);
  const [ada, bo] = [await party.host('phone'), await party.player('Bo')];
  const skills = [{ name: 'Showing Off', stat: 'speed', ranks: 10 }];
  const sheet = {
    name: 'Titan',
    role: 'front-lines',
    skills,
    bought: { physAtk: 300, speed: 500 },
  };
  await party.api.send({ type: 'combatant.join', sheet });
  await pick(bo, 'Nix');
  await bo.getByText('Ask me').click();
  for (const page of [ada, bo]) await button(page, 'Accept').click();
  await ada.getByText('is waiting for').first().waitFor({ state: 'detached' });
  await button(ada, 'Start the fight').click();

  await button(ada, /Showing Off/).click();
  await inspect(ada, 'aym-turn');
  await moveButton(ada, 'Physical attack').click();
  await inspect(ada, 'aym-targets');
  await targets(ada).first().click();

  await moveButton(bo, /^Dodge 4 dice .* to be hit/).waitFor();
  await inspect(bo, 'aym-asked');
  await moveButton(bo, 'Dodge').click();
  await moveButton(bo, 'Refuse Showing Off').waitFor();
  await inspect(bo, 'aym-result');
  await moveButton(bo, 'Refuse Showing Off').click();
  await feedLines(ada, 'its 5 damage is taken back').waitFor({ state: 'attached' });
});

test('a whole turn of 10,000 dice is played by keyboard, with rough odds', async ({ gather }) => {
  const party = await gather(chatBattle);
  const abilities = [{ name: 'Sunfall', rank: 8, cost: 5_000, kind: 'physical' }];
  const titan = {
    name: 'Titan',
    role: 'front-lines',
    abilities,
    bought: { physAtk: 99_980, speed: 900 },
  };
  const wall = { name: 'Wall', role: 'front-lines', bought: { physDef: 99_000, hp: 99_980 } };
  await party.api.send({ type: 'combatant.join', sheet: titan });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: wall, automatic: false }] });
  await party.api.send({ type: 'fight.start' });
  const page = await party.host('laptop');

  await moveButton(page, /^Physical attack Basic · 10,000 dice · roughly 75% to hit/).focus();
  await page.keyboard.press('Enter');
  await targets(page).first().waitFor();
  await page.keyboard.press('Enter');
  await moveButton(page, 'Sunfall').waitFor();
  await inspect(page, 'aym-titans');

  await page.keyboard.press('1');
  await targets(page).first().waitFor();
  await page.keyboard.press('1');
  await moves(page).getByText("Wall's move").waitFor();
  expect(await feedLines(page, "Titan's Sunfall").count()).toBe(1);
  expect(await endTurn(page).count()).toBe(1);
});

test('three challengers turn a free-for-all into teams, and are warned of a lopsided match', async ({
  gather,
}) => {
  const party = await gather(chatBattle);
  const sheet = { name: 'Titan', role: 'caster', bought: { magAtk: 1_000 } };
  await party.api.send({ type: 'combatant.join', sheet });
  const [bo, cy] = [await party.player('Bo'), await party.player('Cy')];
  await pick(bo, 'Nix');
  await pick(cy, 'Unit K-0');
  await bo.getByRole('heading', { name: 'A free-for-all of 3' }).waitFor();
  await bo.getByText('A lopsided match: Titan is level 2').waitFor();

  for (const page of [bo, cy]) await page.getByText('Red team', { exact: true }).first().click();
  await bo.getByRole('heading', { name: 'Teams: 1 against 2' }).waitFor();
  await inspect(bo, 'aym-teams');
  expect(await button(bo, 'Accept').count()).toBe(1);
});

test('a newcomer is in a brawl in one tap, against foes that play themselves', async ({
  server,
  open,
}) => {
  const page = await open('phone', server.url);
  await button(page, /^Try a brawl/).click();
  await moveButton(page, /to hit/)
    .first()
    .waitFor();
  await inspect(page, 'aym-trial');
  await play(page, /to hit/);

  await page
    .getByRole('region', { name: 'The stage' })
    .getByRole('img', { name: /^d10: / })
    .first()
    .waitFor();
  expect(await card(page, 'Feral Mascot').count()).toBe(1);
});
