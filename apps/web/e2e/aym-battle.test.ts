import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { endTurn, moveButton, play, setNumber, targets } from './aym-steps.ts';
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
  await button(bo, 'Read it').click();
  await bo.getByRole('dialog').getByText('Showing Off').waitFor();
  await inspect(bo, 'aym-sheet');
  await closeDialog(bo);
  await button(bo, 'Accept').click();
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

test('real dice are asked for by name, totalled on the stage, and the lobby returns', async ({
  gather,
}) => {
  const party = await gather(chatBattle);
  const sheet = {
    name: 'Ada',
    role: 'front-lines',
    bought: { speed: 1_000 },
    abilities: [{ name: 'Zap', rank: 2, cost: 50, kind: 'physical' }],
    skills: [{ name: 'Flair', stat: 'physDef', ranks: 7 }],
  };
  const foe = { name: 'Bo', role: 'front-lines', bought: { speed: 30 } };
  await party.api.send({ type: 'table.agree', physicalDice: true });
  await party.api.send({ type: 'combatant.join', sheet });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: foe, automatic: false }] });
  await party.api.send({ type: 'stance.pin', character: 'c2', habit: 'dodge' });
  const page = await party.host('phone');

  // Ada's 101 Speed dice are too many to type, so the table rolls the initiative.
  await button(page, 'Start the fight').click();
  await button(page, /Flair/).click();
  await moveButton(page, 'Zap').click();
  await targets(page).first().click();
  for (const [name, faces] of [
    ['Throw 2d10 for Ada', '10 8'],
    ['Next, throw 4d10 for Bo', '7 4 1 1'],
    ['Next, throw 2d10 for Ada', '6 1'],
  ]) {
    const field = page.getByRole('dialog', { name }).getByRole('textbox');
    await field.fill(faces);
    if (name.endsWith('Bo')) await inspect(page, 'aym-real-dice');
    await field.press('Enter');
  }

  const stage = page.getByRole('region', { name: 'The stage' });
  await stage.getByText('7 + 3, needs 18').waitFor();
  expect(await stage.locator('.steps b').allTextContents()).toEqual([
    '18',
    '10',
    '13',
    expect.stringMatching(/^\d+$/),
  ]);
  await button(page, 'Rematch').waitFor();
  await button(page, 'Challenge link').waitFor();
  await page.getByText('A lopsided match: Ada is level 2').waitFor();
  await inspect(page, 'aym-between');
  await inspect(await party.host('laptop'), 'aym-between-laptop');
});

test("the builder starts a Caster's ability as magical, and has room for six figures", async ({
  gather,
}) => {
  const page = await (await gather(chatBattle)).host('phone');
  await button(page, /Build your own/).click();
  const builder = page.getByRole('dialog');
  await builder.getByText('Caster', { exact: true }).click();
  await setNumber(page, 'Mag Atk points', 500_000);
  const points = builder.getByRole('textbox', { name: 'Mag Atk points', exact: true });
  expect(await points.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await inspect(page, 'aym-six-figures');

  await builder.getByRole('tab', { name: 'Abilities' }).click();
  await button(page, 'Add ability').click();
  expect(await builder.getByRole('radio', { name: 'Magical' }).isChecked()).toBe(true);
  await builder.getByText('Physical', { exact: true }).click();
  await builder.getByText('It cannot hit; it rolls Phys Atk').waitFor();
  await inspect(page, 'aym-no-dice');
});
