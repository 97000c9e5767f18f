import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { addFoes, card, moves, pick, strike, turnOrder } from './fight.ts';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  joinAs,
  seesInFeed,
  test,
} from './harness/index.ts';
import { amendments, move, target } from './overlord-steps.ts';

const QUICK = { shortVitality: true, classesOnDamageDice: false };
const RESULT = /hits|misses|dodges|resists/;

/** The GM, who comes last in `pages`, answers for everybody. Without one, each player answers. */
async function letItLand(pages: Page[]) {
  for (const page of pages.toReversed()) {
    const answer = move(page, 'Let it land');
    if (!(await answer.isVisible())) continue;
    await answer.click();
    await answer.waitFor({ state: 'detached' });
    if ((await page.getByText(/Waiting for .* to (answer|save)/).count()) === 0) return;
  }
}

/** The feed draws only its latest lines, so in a long fight their number says nothing. */
async function latestResults(page: Page) {
  return (await feedLines(page, RESULT).allTextContents()).slice(-5).join();
}

/** Whoever has a move strikes, and every blow lands, until the fight is won or `turns` are taken. */
async function playOn(pages: Page[], turns = Infinity) {
  const isOver = async () => (await feedLines(pages[0], 'Victory:').count()) > 0;

  for (let taken = 0; taken < turns; taken++) {
    let mover: Page | undefined;
    await eventually(async () => {
      for (const page of pages) {
        if (await move(page, /^(Let it land|End turn)$/).isVisible()) mover = page;
      }
      return mover !== undefined || isOver();
    }).toBe(true);
    if (!mover) return;

    const before = await latestResults(mover);
    if (await move(mover, 'Let it land').isVisible()) {
      await letItLand(pages);
    } else {
      await move(mover, /^(Strike|Spell) /)
        .first()
        .click();
      await mover.getByRole('group', { name: 'Targets' }).getByRole('button').first().click();
    }
    // Every page has seen it before any of them is asked whose move it is.
    await eventually(async () => {
      const shown = new Set(await Promise.all(pages.map(latestResults)));
      return shown.size === 1 && !shown.has(before);
    }).toBe(true);
  }
}

test('a GM, two phones and a spectator fight to the last blow, through a restart', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord', houseRules: QUICK, timed: false });
  const gm = await party.host();
  const invite = server.link(party.id, party.invites.player);
  const wren = await joinAs(await open('phone', invite), 'Wren');
  const odo = await joinAs(await open('phone', invite), 'Odo');
  const spectator = await party.spectator();
  expect(await wren.evaluate(() => window.isSecureContext)).toBe(false);

  await pick(wren, 'Vex');
  await pick(odo, 'Karrag');
  await addFoes(gm, 'Clockwork Sentry', { count: 3 });
  await button(gm, 'Start the fight').click();
  await eventually(() => turnOrder(spectator)).toHaveLength(5);

  await playOn([wren, odo, gm], 2);
  await inspect(odo, 'overlord-after-a-blow');
  await inspect(gm, 'overlord-dashboard');
  await inspect(spectator, 'overlord-stage');

  const before = await feedLines(spectator, RESULT).allTextContents();
  await server.kill();
  for (const page of [gm, wren, odo, spectator]) {
    await page.locator('[data-status="live"]').waitFor({ state: 'detached' });
  }
  await server.start();
  for (const page of [gm, wren, odo, spectator]) await atTable(page);
  expect(await feedLines(spectator, RESULT).allTextContents()).toEqual(before);

  await playOn([wren, odo, gm]);
  for (const page of [gm, wren, odo, spectator]) await seesInFeed(page, 'Victory:');
  await spectator.getByRole('article').getByText('Knocked out').first().waitFor();
  expect(await party.api.actions()).toEqual([]);
  await inspect(wren, 'overlord-victory');
});

test('a group with no GM votes a fight in, and wins it against foes that play themselves', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', gm: false, houseRules: QUICK });
  const [wren, odo] = [await party.host('phone'), await party.player('Odo')];
  await pick(wren, 'Karrag');
  await pick(odo, 'Vex');

  await addFoes(wren, 'Clockwork Sentry', { count: 3 });
  await button(odo, 'Yes').click();
  await card(odo, 'Clockwork Sentry 3').waitFor();
  await button(wren, 'Start the fight').click();
  await button(odo, 'Yes').click();

  await playOn([wren, odo]);
  await seesInFeed(odo, /Clockwork Sentry( \d)? (hits|misses)|dodges Clockwork Sentry/);
  await seesInFeed(odo, 'Victory:');

  await button(odo, 'Rest').click();
  await button(odo, 'Call a vote').click();
  await button(wren, 'Yes').click();
  await seesInFeed(odo, 'The party rests');
});

test('an attack is two taps, with its odds on both, and the same again is one', async ({
  gather,
  server,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Vex');
  await addFoes(gm, 'Bone Knight');
  await button(gm, 'Start the fight').click();
  await moves(gm).waitFor();

  const { view } = await party.api.view();
  const { stats } = Object.values(view.game.characters).find(({ foe }) => foe).sheet;
  const query = { level: 100, attack: 110, evasion: stats.evasion, defence: stats.magDef };
  const chance = Math.round((await server.api.odds('overlord', query)).hit * 100);

  await move(wren, `Spell ${chance}% hit`).tap();
  await eventually(() => target(wren, 'Bone Knight').textContent()).toContain(
    `${chance}% for about`,
  );
  await target(wren, 'Bone Knight').tap();
  await eventually(() => feedLines(gm, RESULT).count()).toBe(1);

  await move(gm, 'End turn').click();
  await move(wren, /^Again/).tap();
  await eventually(() => feedLines(gm, RESULT).count()).toBe(2);
});

test('a whole turn works by keyboard alone', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const gm = await party.host();
  async function tabTo(control) {
    await control.waitFor();
    for (let presses = 0; presses < 200; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await gm.keyboard.press('Tab');
    }
    throw new Error('Tab never reaches it');
  }

  await tabTo(move(gm, /^Twice/));
  await gm.keyboard.press('Space');
  await tabTo(move(gm, /^Strike 20 mana/));
  await gm.keyboard.press('Enter');
  await tabTo(target(gm, 'Bone Knight'));
  await gm.keyboard.press('Enter');
  await tabTo(target(gm, 'Cinder Witch'));
  await gm.keyboard.press('Enter');
  await seesInFeed(gm, /Bone Knight.*, then .*Cinder Witch/);

  await amendments(gm).waitFor();
  await gm.keyboard.press('k');
  await gm.getByRole('dialog', { name: 'Spend a class' }).waitFor();
  await gm.keyboard.press('Escape');
  await moves(gm).getByRole('button', { name: 'End turn' }).waitFor();
});

test('"Try a fight" puts a newcomer straight into a turn', async ({ server, open }) => {
  const page = await open('phone', server.url);
  await button(page, /^Try a fight/)
    .first()
    .click();
  await move(page, /^Strike/).waitFor();
  await inspect(page, 'overlord-trial');
  await strike(page);
  await seesInFeed(page, RESULT);
  await inspect(page, 'overlord-trial-struck');
});
