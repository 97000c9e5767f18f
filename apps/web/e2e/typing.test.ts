import { expect } from 'vitest';
import { moves, pick, row } from './fight.ts';
import {
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import { dialog, dummy } from './overlord-steps.ts';

test('a signed number adjusts, once, and anything else is refused', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Post') }] });
  const gm = await party.host();
  const [vitality, mana] = ['Vitality', 'Mana'].map((pool) =>
    row(gm, 'Post').getByRole('textbox', { name: `${pool} of Post` }),
  );
  const health = async () => (await party.api.view()).view.game.characters.c1.health;

  for (const [typed, left] of [
    ['40', 40],
    ['+5', 45],
    ['−１５', 30],
    ['30+2', 32],
  ]) {
    await vitality.fill(typed);
    await vitality.press('Enter');
    await vitality.blur();
    await eventually(health).toBe(left);
  }
  const { entries } = await party.api.feed({ as: 'spectator' });
  expect(entries.at(-1).text).toBe('Post joins');

  await party.api.send({ type: 'combatants.set', characters: ['c1'], to: { banded: false } });
  await row(gm, 'Post').getByRole('button', { name: 'More for Post' }).click();
  await gm.getByRole('menuitem', { name: 'Show health as a band' }).press('Escape');
  await vitality.fill('-2');
  await vitality.press('Enter');
  await seesInFeed(gm, 'Post takes 2 damage');

  await mana.fill('-3');
  await mana.blur();
  await seesInFeed(gm, /mana/i);
  await eventually(() => mana.inputValue()).toBe('7');

  await vitality.fill('1e1');
  await vitality.press('Enter');
  await gm.getByText('Vitality of Post takes a whole number from 0 to 100.').waitFor();
  expect([await vitality.inputValue(), await health()]).toEqual(['30', 30]);
});

test('a number typed before the last is answered follows on from it', async ({
  gather,
  server,
}) => {
  const party = await gather({ game: 'overlord' });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Post'), count: 2 }] });
  const gm = await party.host();
  const field = (label) => gm.getByRole('textbox', { name: label, exact: true });
  await field('Vitality of Post 2').waitFor();

  await server.kill();
  for (const [label, ...numbers] of [
    ['Vitality of Post', '40', '+5'],
    ['Mana of Post', '-3', '-3'],
    ['Vitality of Post 2', '40', '100', '-1'],
  ]) {
    for (const typed of numbers) {
      await field(label).fill(typed);
      await field(label).press('Enter');
    }
  }
  await server.start();

  await eventually(async () => (await party.api.view()).view.game.characters).toMatchObject({
    c1: { health: 45, manaSpent: 6 },
    c2: { health: 99 },
  });
});

test('a refused number stops its form, and what it costs follows the typing', async ({
  gather,
}) => {
  const party = await gather({ game: 'aym' });
  const ada = await party.player('Ada');
  await button(ada, 'Build your own').click();
  const speed = ada.getByLabel('Speed points', { exact: true });

  await speed.fill('30');
  await ada.getByText(/^30 spent/).waitFor();
  await speed.fill('3o');
  await ada.getByText('Speed points takes a whole number from 0 to').waitFor();
  await button(ada, 'Join').click();
  await ada.getByRole('tab', { name: 'Items' }).click();
  expect(await speed.inputValue()).toBe('3o');
  await inspect(ada, 'refused-number-phone');

  await speed.fill('20');
  await button(ada, 'Join').click();
  await seesInFeed(ada, 'Challenger joins');
  expect(Object.values((await party.api.view()).view.game.characters)).toMatchObject([
    { sheet: { bought: { speed: 20 } } },
  ]);
});

test('a paste that is too long is kept whole, and stops its form', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  const pasted = `${'No phones.\n'.repeat(218)}Hi`;

  await fromMenu(gm, 'House rules');
  const box = dialog(gm).getByLabel('Rule 0');
  await box.focus();
  await gm.keyboard.insertText(pasted);
  await gm.getByText('That is too long by 400. This field takes 2000 characters.').waitFor();
  await button(gm, 'Save').click();
  expect(await box.inputValue()).toBe(pasted);
  expect(await box.evaluate(({ validity }) => validity.tooLong)).toBe(true);
  expect((await party.api.view()).view.table.note).toBe('');
});

test('a double tap on a move picks no target', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const wren = await party.player('Wren', 'laptop');
  await pick(wren, 'Karrag');
  const foes = [{ sheet: dummy('Post'), count: 8 }];
  await party.api.send({ type: 'foes.add', foes });
  await party.api.send({ type: 'fight.start' });

  const targets = wren.getByRole('group', { name: 'Targets' }).getByRole('button');
  const strike = moves(wren).getByRole('button', { name: /^Strike/ });
  const { x, y, width, height } = await strike.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await wren.mouse.move(...spot);
  for (const clickCount of [1, 2]) {
    await wren.mouse.down({ clickCount });
    await wren.mouse.up({ clickCount });
    await targets.first().waitFor();
  }
  const under = ([x, y]) => document.elementFromPoint(x, y).closest('button').textContent;
  expect(await wren.evaluate(under, spot)).toContain('Post');

  await party.api.send({ type: 'chat.say', text: 'Well?' });
  await seesInFeed(wren, 'Well?');
  expect(await feedLines(wren, /Karrag (hits|misses|strikes)/).count()).toBe(0);

  await wren.mouse.click(...spot);
  await seesInFeed(wren, /Karrag (hits|misses|strikes)/);
});
