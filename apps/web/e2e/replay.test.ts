import type { SessionApi } from '@roundkeeper/client';
import { LIMITS } from '@roundkeeper/protocol';
import { GAMES } from '@roundkeeper/rules/games';
import { describe, expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  fromMenu,
  inspect,
  screenshot,
  test,
} from './harness/index.ts';

const MOST_MOVES = 2_000;

/** Picks among the listed moves in a fixed rotation, until none is left. */
async function playOut(api: SessionApi) {
  for (let move = 0; move < MOST_MOVES; move++) {
    const actions = await api.actions();
    const action = actions[move % 4 === 3 ? move % actions.length : 0];
    if (!action) return;
    await api.send(action.command);
  }
  throw new Error('The game did not end.');
}

describe.each([...GAMES.keys()])('%s', (game) => {
  test('is replayed, linked to and summed up', async ({ gather, open }) => {
    const party = await gather({ game, demo: true });
    await playOut(party.api);
    const laptop = await party.spectator();

    await fromMenu(laptop, /Replay/);
    const replay = laptop.getByRole('dialog', { name: 'Replay' });
    const stage = replay.getByRole('group', { name: 'The game at this moment' });
    const scrubber = replay.getByRole('slider', { name: 'Moment' });
    const last = Number(await scrubber.getAttribute('max'));
    const atStart = await stage.innerText();

    await replay.getByLabel('Speed').selectOption('8×');
    await button(laptop, 'Play').click();
    await eventually(async () => Number(await scrubber.inputValue())).toBeGreaterThan(0);
    await scrubber.press('End');
    await button(laptop, 'Play').waitFor();
    expect(await stage.innerText()).not.toBe(atStart);
    await scrubber.press('Home');
    await eventually(() => stage.innerText()).toBe(atStart);

    const middle = String(Math.ceil(last / 2));
    await scrubber.fill(middle);
    await inspect(laptop, `replay-${game}`);
    await button(laptop, 'Link to this moment').click();
    const link = await laptop.getByRole('textbox', { name: 'Link' }).inputValue();

    const phone = await atTable(await open('phone', link));
    expect(await phone.getByRole('slider', { name: 'Moment' }).inputValue()).toBe(middle);
    await inspect(phone, `replay-${game}-phone`);
    await button(phone, 'Close').click();

    await button(phone, 'Summary and replay').click();
    await phone.getByRole('img', { name: /after each move/ }).waitFor();
    await phone
      .getByRole('cell', { name: /\d+% \d+ di/ })
      .first()
      .waitFor();
    await inspect(phone, `summary-${game}-phone`);
  });

  test('is laid over a stream, which it keeps up with unseen', async ({ gather, open, server }) => {
    const party = await gather({ game, demo: true });
    const overlay = (key: string) => open('laptop', server.link(`${party.id}/overlay`, key));
    const page = await atTable(await overlay(party.invites.spectator));

    const corner = { omitBackground: true, clip: { x: 0, y: 0, width: 2, height: 2 } };
    const blank = await page.context().newPage();
    expect(await page.screenshot(corner)).toEqual(await blank.screenshot(corner));

    const washes = await page.evaluate(
      () =>
        [...document.querySelectorAll('main div')]
          .filter((element) => element.clientWidth > innerWidth * 0.9)
          .filter((element) => getComputedStyle(element).backgroundImage !== 'none').length,
    );
    expect(washes, 'backgrounds that span the video').toBe(0);

    // A window that is out of sight is given no animation frames.
    await page.evaluate('window.requestAnimationFrame = () => 0');
    await party.move();
    const { feed } = await party.api.send({ type: 'dice.roll', notation: 'd20' });
    const latest = page.getByRole('list', { name: 'Latest' });
    await eventually(() => latest.innerText()).toContain(feed[0]?.text);

    await atTable(await page.reload().then(() => page));
    await screenshot(page, `overlay-${game}`);

    const asGm = await overlay(party.api.token);
    await asGm.getByText('The overlay shows only what spectators see').waitFor();
  });
});

test('a fight of several pages is replayed whole', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const text = '語'.repeat(LIMITS.message);
  const lines = Math.ceil((2.1 * LIMITS.replayPageBytes) / Buffer.byteLength(text));
  for (let line = 0; line < lines; line++) await party.api.send({ type: 'chat.say', text });
  await party.api.send({ type: 'chat.say', text: 'The last word' });

  const page = await party.spectator();
  await fromMenu(page, /Replay/);
  const replay = page.getByRole('dialog', { name: 'Replay' });
  const scrubber = replay.getByRole('slider', { name: 'Moment' });
  await eventually(async () => Number(await scrubber.getAttribute('max'))).toBeGreaterThan(lines);
  await scrubber.press('End');
  await replay.getByText('The last word').waitFor();
});
