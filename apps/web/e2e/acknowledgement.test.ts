import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { fromRow, moves } from './fight.ts';
import { atTable, button, eventually, inspect, say, seesInFeed, test } from './harness/index.ts';
import { amendments, dummy, move } from './overlord-steps.ts';

/** Puts a gate on the page's socket. While it is held, nothing reaches the server. */
async function gateOn(page: Page) {
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (held) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await page.reload();
  await atTable(page);

  return {
    hold: () => void (held = []),
    release() {
      for (const send of held ?? []) send();
      held = undefined;
    },
  };
}

/** In the page: notes what is drawn as under way, in the first frame after each input. */
function noteNextFrames() {
  function note() {
    const marked = document.querySelector('[data-sending]');
    const isButton = marked instanceof HTMLButtonElement;
    const style = marked && getComputedStyle(marked, isButton ? null : '::after');
    const isDrawn = isButton ? style?.backgroundImage !== 'none' : style?.position === 'fixed';
    const name = isButton ? (marked.ariaLabel ?? marked.innerText) : 'the page';
    window.inNextFrame(isDrawn ? name : 'nothing');
  }
  for (const input of ['click', 'keydown']) {
    addEventListener(input, () => requestAnimationFrame(note), true);
  }
}

test('a tap is acknowledged in the next frame, while the line holds its command', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const sheets = ['Anvil', 'Boulder'].map((name) => dummy(name, { physDef: 250 }));
  const foes = sheets.map((sheet) => ({ sheet, side: sheet.name }));
  await party.api.send({ type: 'foes.add', foes });

  const gm = await party.host();
  const line = await gateOn(gm);
  let frames: string[] = [];
  await gm.exposeFunction('inNextFrame', (seen) => frames.push(seen));
  await gm.evaluate(noteNextFrames);

  async function isAcknowledged(by: RegExp, act: () => Promise<unknown>) {
    frames = [];
    line.hold();
    await act();
    await eventually(() => frames.at(-1)).toMatch(by);
    const marked = gm.locator('[data-sending]');
    expect(await marked.count()).toBe(1);

    line.release();
    await marked.waitFor({ state: 'detached' });
  }

  async function strike() {
    await move(gm, /^Strike /).click();
    const target = moves(gm).getByRole('group', { name: 'Targets' }).getByRole('button');
    await isAcknowledged(/Anvil|Boulder/, async () => {
      await target.click();
      await inspect(gm, 'a-move-on-its-way');
    });
  }

  await isAcknowledged(/Start the fight/, () => button(gm, 'Start the fight').click());
  await strike();
  await strike();
  await isAcknowledged(/Again/, () => move(gm, /^Again /).click());
  await isAcknowledged(/Others/, () =>
    amendments(gm)
      .getByRole('button', { name: /Others/ })
      .first()
      .click(),
  );

  await gm.getByRole('textbox', { name: 'Message', exact: true }).fill('By the button');
  await isAcknowledged(/Send/, () => button(gm, 'Send').click());
  await isAcknowledged(/the page/, () => say(gm, 'By the key'));
  await seesInFeed(gm, 'By the key');
  await isAcknowledged(/the page/, () => fromRow(gm, 'Anvil', 'Remove'));
});

test('a form that is sent again while the line holds its command acts once', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true, timed: false });
  const page = await party.host();
  const line = await gateOn(page);
  const question = page.getByLabel('A question for the Oracle');

  await question.fill('Is it locked?');
  line.hold();
  await question.press('Enter');
  await question.press('Enter');
  line.release();
  await say(page, 'That was all');
  await seesInFeed(page, 'That was all');

  const { entries } = await party.api.feed();
  expect(entries.filter(({ text }) => text.includes('Is it locked?'))).toHaveLength(1);
});
