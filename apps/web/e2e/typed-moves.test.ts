import { expect } from 'vitest';
import { pick } from './fight.ts';
import { atTable, eventually, feedLines, inspect, say, seesInFeed, test } from './harness/index.ts';

test('a whole duel is played from the chat box', async ({ gather, open, server }) => {
  const party = await gather({
    game: 'aym',
    gm: false,
    timed: false,
    houseRules: { mode: 'chat' },
  });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Bo' });
  const ada = await party.host();
  const bo = await atTable(await open('laptop', server.link(party.id, token)));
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
    const [page, api, foe] = characters[fight.active].name.startsWith('Brakka')
      ? [ada, party.api, 'Jun']
      : [bo, server.api.session(party.id, token), 'Bra'];
    const listed = (await api.actions()).map(({ label }) => label);
    await box(page).fill('/');
    // Until the page has caught up with the last move, it offers those of the step before.
    const offered = page.locator('.composer .choices button');
    await eventually(() => offered.allTextContents()).toEqual(listed.slice(0, 12));

    if (turn === 0) {
      await inspect(page, 'typed-move-laptop');
      await box(page).press('Tab');
      expect(await box(page).inputValue()).toMatch(/^\/.+ on /);
      await box(page).press('Enter');
    } else {
      const mayAttack = listed.some((label) => label.includes('attack on'));
      await say(page, mayAttack ? `/attack ${foe}` : '/end turn');
    }
    await eventually(async () => (await party.api.view()).view.step).toBeGreaterThan(step);
    await eventually(() => box(page).inputValue()).toBe('');
  }
  await seesInFeed(bo, /Victory/);
  expect(await feedLines(bo, '/attack').count()).toBe(0);
});
