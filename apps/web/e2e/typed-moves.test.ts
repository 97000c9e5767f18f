import { expect } from 'vitest';
import { pick } from './fight.ts';
import { eventually, feedLines, inspect, say, seesInFeed, test } from './harness/index.ts';

test('a whole duel is played from the chat box', async ({ gather }) => {
  const party = await gather({
    game: 'aym',
    gm: false,
    timed: false,
    houseRules: { mode: 'chat' },
  });
  const [ada, bo] = [await party.host(), await party.player('Bo', 'laptop')];
  await pick(ada, 'Brakka');
  await pick(bo, 'Juniper');
  const game = async () => (await party.api.view()).view.game;
  const box = (page) => page.getByRole('textbox', { name: 'Message', exact: true });

  await say(ada, '/attack Juniper');
  await ada.getByText('no such move is open to you').waitFor();
  await seesInFeed(ada, 'Juniper');
  await say(ada, '/duel Juniper');
  await seesInFeed(bo, /challenges/);
  await say(bo, '/accept');
  await seesInFeed(bo, 'Round 1');

  for (let turn = 0; !(await game()).fight.outcome; turn++) {
    const { step } = (await party.api.view()).view;
    const { fight, characters } = await game();
    const [page, foe] = characters[fight.active].name.startsWith('Brakka')
      ? [ada, 'Jun']
      : [bo, 'Bra'];
    await box(page).fill('/');
    await page
      .locator('.composer')
      .getByRole('button')
      .first()
      .filter({ hasText: ' on ' })
      .waitFor();

    if (turn === 0) {
      await inspect(page, 'typed-move-laptop');
      await box(page).press('Tab');
      expect(await box(page).inputValue()).toMatch(/^\/.+ on /);
      await box(page).press('Enter');
    } else {
      const mayAttack = await page
        .locator('.composer')
        .getByText(/attack on/)
        .count();
      await say(page, mayAttack ? `/attack ${foe}` : '/end turn');
    }
    await eventually(async () => (await party.api.view()).view.step).toBeGreaterThan(step);
    await eventually(() => box(page).inputValue()).toBe('');
  }
  await seesInFeed(bo, /Victory/);
  expect(await feedLines(bo, '/attack').count()).toBe(0);
});
