import { expect } from 'vitest';
import { pick } from './fight.ts';
import { button, eventually, feedLines, inspect, seesInFeed, test } from './harness/index.ts';
import { dialog, dummy, inDialog, meter, move, moreMoves, target } from './overlord-steps.ts';

async function withVex(gather) {
  const party = await gather({ game: 'overlord', timed: false });
  const wren = await party.player('Wren');
  await pick(wren, 'Vex');
  return { party, wren };
}

test('a refused number heals nothing, and the cost follows the typing', async ({ gather }) => {
  const { party, wren } = await withVex(gather);
  await party.api.send({ type: 'health.set', character: 'c1', health: 10 });
  await button(wren, 'Heal').click();
  const points = dialog(wren).getByRole('textbox', { name: 'Vitality', exact: true });

  await points.fill('200');
  await inDialog(wren, 'Heal').click();
  await dialog(wren).getByRole('alert').filter({ hasText: 'Vitality takes' }).waitFor();
  await inspect(wren, 'overlord-heal-refused');
  await points.fill('3');
  await dialog(wren)
    .getByText(/^15 of \d+ mana$/)
    .waitFor();
  await inDialog(wren, 'Heal').click();
  await seesInFeed(wren, 'Vex heals for 3');
  expect(await meter(wren, 'Vex', 'Vitality')).toBe('13');

  await button(wren, 'Rest').click();
  await dialog(wren)
    .getByText(/Vex recovers 15 Mana and \d+ Vitality/)
    .waitFor();
  await inspect(wren, 'overlord-rest');
});

test('Enter in what a check is for rolls nothing', async ({ gather }) => {
  const { wren } = await withVex(gather);
  await button(wren, 'Roll a check').click();
  await dialog(wren).getByLabel('What is it for?').fill('Force the gate');
  await wren.keyboard.press('Enter');
  await dialog(wren).getByLabel('Difficulty').selectOption({ label: 'Hard (+20)' });
  await inDialog(wren, 'Roll').click();
  await seesInFeed(wren, /Force the gate: Vex .*\(Hard\)/);
  expect(await feedLines(wren, 'Force the gate').count()).toBe(1);
});

test('the GM sees a suggested price, and a move that is turned down is kept', async ({
  gather,
}) => {
  const { party, wren } = await withVex(gather);
  const [gm, gmsPhone] = [await party.host(), await party.host('phone')];
  const invent = async () => {
    await button(wren, 'Vex: sheet').click();
    await inDialog(wren, 'Invent a move').click();
  };
  const name = dialog(wren).getByLabel('Name of the move');

  await invent();
  await name.fill('Nova');
  await dialog(wren).getByRole('textbox', { name: 'Mana that you suggest' }).fill('40');
  await dialog(wren).getByText('Special action', { exact: true }).click();
  await dialog(wren).getByText('It costs at most 30 mana').waitFor();
  await dialog(wren).getByRole('textbox', { name: 'Mana that you suggest' }).fill('30');
  await inDialog(wren, 'Ask the GM').click();

  await button(gm, 'Allow it at 30 mana').waitFor();
  await inspect(gm, 'overlord-suggested-price');
  await inspect(gmsPhone, 'overlord-suggested-price-phone');
  await button(gm, 'No').click();
  await seesInFeed(wren, 'The GM says no');

  await wren.reload();
  await invent();
  expect(await name.inputValue()).toBe('Nova');
  await inspect(wren, 'overlord-invention-kept');
  await inDialog(wren, 'Ask the GM').click();
  await button(gm, 'Allow it at 30 mana').click();
  await seesInFeed(wren, 'Vex learns Nova, at 30 mana');
  await invent();
  expect(await name.inputValue()).toBe('');
});

test('a new table offers no class on the damage dice, and no second raise', async ({ gather }) => {
  const { party, wren } = await withVex(gather);
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Ant', { hp: 500 }) }] });
  await party.api.send({ type: 'fight.start' });
  for (const type of ['sasuga.award', 'sasuga.award'])
    await party.api.send({ type, character: 'c1' });

  await button(wren, 'Sasuga points').click();
  await inDialog(wren, 'Raise').click();
  await seesInFeed(wren, 'Vex gains Mag Atk +20');
  await button(wren, 'Sasuga points').click();
  expect(await inDialog(wren, 'Raise').isDisabled()).toBe(true);
  await inspect(wren, 'overlord-raised-already');
  await inDialog(wren, 'Close').click();

  await move(wren, /^Spell/).click();
  await target(wren, 'Ant').click();
  await move(wren, 'Hold').click();
  await dialog(wren).getByLabel('Spend it on').waitFor();
  const spots = await dialog(wren).getByLabel('Spend it on').locator('option').allTextContents();
  expect(spots).toContain('Mag Atk for the damage');
  expect(spots).not.toContain('the damage roll');
});

test('a Special action that has to wait for its place keeps its words', async ({ gather }) => {
  const party = await gather({ game: 'overlord', timed: false });
  const foes = [dummy('Ant', { evasion: 90, special: 10 }), dummy('Bat', { evasion: 50 })];
  await party.api.send({
    type: 'foes.add',
    foes: foes.map((sheet) => ({ sheet, side: sheet.name })),
  });
  await party.api.send({ type: 'fight.start' });
  const gm = await party.host();
  const what = dialog(gm).getByLabel('What do you try?');

  await moreMoves(gm, 'Special action');
  await what.fill('Burrow under the floor');
  await inDialog(gm, 'Roll').click();
  await gm.getByRole('heading', { name: "Bat's move" }).waitFor();
  await moreMoves(gm, 'Special action');
  expect(await what.inputValue()).toBe('');
  await inDialog(gm, 'Close').click();
  await move(gm, 'End turn').click();

  await gm.getByRole('heading', { name: "Ant's move" }).waitFor();
  await moreMoves(gm, 'Special action');
  expect(await what.inputValue()).toBe('Burrow under the floor');
});

test('Short Vitality keeps the share of a wounded hero', async ({ gather }) => {
  const { party, wren } = await withVex(gather);
  await party.api.send({ type: 'health.set', character: 'c1', health: 40 });
  await party.api.send({ type: 'rules.change', rules: { shortVitality: true, death: 'hardcore' } });
  await eventually(() => meter(wren, 'Vex', 'Vitality')).toBe('13');
  await seesInFeed(wren, 'Vex keeps the same share of health');
});
