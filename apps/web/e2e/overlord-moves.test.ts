import { expect } from 'vitest';
import { card, pick, row, moves } from './fight.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';
import {
  amendments,
  dialog,
  dummy,
  inDialog,
  meter,
  moreMoves,
  move,
  setNumber,
  target,
} from './overlord-steps.ts';

/** Vex, who acts first and whose spells cannot miss, against foes that cannot dodge. */
async function vexAgainst(gather, foes: object[], houseRules = {}) {
  const party = await gather({ game: 'overlord', houseRules, timed: false });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Vex');
  await party.api.send({ type: 'foes.add', foes: foes.map((sheet) => ({ sheet })) });
  await party.api.send({ type: 'fight.start' });
  return { party, gm, wren };
}

test('boosts, an effect and a heal are paid for in mana', async ({ gather }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant'), dummy('Bat', { special: 1 })]);
  const foesPass = async () => {
    for (const name of ['Bat', 'Ant']) {
      await gm.getByRole('heading', { name: `${name}'s move` }).waitFor();
      await move(gm, 'End turn').click();
    }
  };

  await moreMoves(wren, 'Boost a stat');
  await setNumber(wren, 'Points', 10);
  await inspect(wren, 'overlord-stat-boost');
  await inDialog(wren, 'Boost').click();
  await card(wren, 'Vex').getByText('Mag Atk +10').waitFor();

  await move(wren, /^All/).click();
  await inspect(wren, 'overlord-boosted');
  await move(wren, /^Spell 20 mana/).click();
  await seesInFeed(wren, /Vex hits Ant for \d+ and Bat for \d+/);
  await foesPass();

  await move(wren, /^Effect/).click();
  await dialog(wren).getByLabel('Effect', { exact: true }).fill('Frozen');
  await inDialog(wren, 'Add to my attack').click();
  await move(wren, /^Spell 10 mana/).click();
  await target(wren, 'Ant').click();
  await card(wren, 'Ant').getByText('Frozen · 2 rounds').waitFor();
  await foesPass();

  await row(gm, 'Vex').getByLabel('Vitality of Vex').last().fill('30');
  await gm.keyboard.press('Enter');
  await eventually(() => meter(wren, 'Vex', 'Vitality')).toBe('30');
  await move(wren, /^Heal/).click();
  await target(wren, 'Vex').click();
  await setNumber(wren, 'Vitality', 12);
  await inspect(wren, 'overlord-heal');
  await inDialog(wren, 'Heal').click();
  await eventually(() => meter(wren, 'Vex', 'Vitality')).toBe('42');
  await foesPass();

  await move(wren, /^Twice/).click();
  await move(wren, /^Spell Needs 20 mana; Vex has 5/).waitFor();
});

test('a boost reaches the targets that are picked, and the damage shows on each', async ({
  gather,
}) => {
  const foes = [dummy('Ant'), dummy('Bat', { special: 1 }), dummy('Cat', { special: 2 })];
  const { wren } = await vexAgainst(gather, foes);
  await move(wren, /^3 foes/).tap();
  await move(wren, /^Spell 10 mana/).tap();
  await target(wren, 'Ant').tap();
  await button(wren, 'Aim at Cat').tap();
  await move(wren, 'Go with 2').tap();

  await seesInFeed(wren, /Vex hits Ant for \d+ and Cat for \d+/);
  for (const name of ['Ant', 'Cat'])
    await card(wren, name)
      .getByText(/^−\d+$/)
      .waitFor();
  expect(
    await card(wren, 'Bat')
      .getByText(/^−\d+$/)
      .count(),
  ).toBe(0);
});

test('a move that acts later drops the turn, and the player is called when it returns', async ({
  gather,
}) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant', { special: 70 })]);
  await wren.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.chimed = 'yes';
      start.call(this, when);
    };
  });

  await move(wren, /^Strike acts later/).click();
  await eventually(() => wren.title()).toContain('You are next');
  await inspect(wren, 'overlord-acts-later');
  await wren.evaluate(() => delete document.body.dataset.chimed);
  await move(gm, 'End turn').click();

  await eventually(() => wren.title()).toContain('Your turn');
  await wren.locator('body[data-chimed]').waitFor();
  await move(wren, /^Strike \d/).click();
  await target(wren, 'Ant').click();
  await seesInFeed(gm, /Vex (hits|misses) Ant/);
});

test('a Sasuga point halves a foe', async ({ gather }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant')]);
  await button(gm, 'Sasuga points').click();
  await inDialog(gm, 'Award Vex').click();

  await button(wren, 'Sasuga points').click();
  await inspect(wren, 'overlord-sasuga-in-a-fight');
  await inDialog(wren, 'Halve').click();
  await card(wren, 'Ant')
    .getByText(/halved/i)
    .waitFor();
});

test('with no GM, the table votes on the price of a move', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  const [wren, odo] = [await party.host('phone'), await party.player('Odo')];
  await pick(wren, 'Vex');
  await pick(odo, 'Karrag');

  await button(odo, 'Karrag: sheet').tap();
  await inDialog(odo, 'Invent a move').tap();
  await dialog(odo).getByLabel('Name of the move').fill('Cleave');
  await inDialog(odo, 'Call a vote').tap();
  await wren
    .getByText(/Cleave\? One target: Phys Atk/)
    .first()
    .waitFor();
  await wren.getByRole('textbox', { name: 'Your amount' }).fill('20');
  await wren.keyboard.press('Enter');
  await button(wren, 'Vote for 20 mana').tap();
  await seesInFeed(odo, 'Karrag learns Cleave, at 18 mana');
});

test('a class amends a hit, and the GM overrules its doubling', async ({ gather }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant', { hp: 500 })], {
    classesOnDamageDice: true,
  });
  const vitality = async () =>
    Number(await row(gm, 'Ant').getByRole('textbox', { name: 'Vitality of Ant' }).inputValue());
  await move(wren, /^Spell/).click();
  await target(wren, 'Ant').click();
  await eventually(vitality).toBeLessThan(510);
  const struck = await vitality();

  await move(wren, 'Hold').click();
  await gm.getByText('Waiting for Vex to think about a class').waitFor();
  await inspect(wren, 'overlord-classes');
  await inDialog(wren, /^Pyromancer 15, doubled: raises the damage/).click();
  await eventually(vitality).toBe(struck - 30);
  await inDialog(wren, 'Done').click();

  await inspect(gm, 'overlord-overrule');
  await move(gm, 'Overrule: Pyromancer does not fit').click();
  await eventually(vitality).toBe(struck - 15);
});

test('a knockout waits for the player, through a restart', async ({ gather, server }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant', { evasion: 99, physAtk: 200 })], {
    shortVitality: true,
    // Only on the damage dice is a class sure to stop so heavy a blow.
    classesOnDamageDice: true,
  });
  await row(gm, 'Vex').getByRole('textbox', { name: 'Vitality of Vex' }).fill('5');
  await gm.keyboard.press('Enter');
  await eventually(() => meter(wren, 'Vex', 'Vitality')).toBe('5');
  await move(gm, /^Strike/).click();
  await target(gm, 'Vex').click();

  await amendments(wren).getByText('Vex would fall').waitFor();
  await inspect(wren, 'overlord-knockout');
  await server.restart();
  await atTable(wren);
  await move(wren, /keeps Vex up/)
    .first()
    .click();
  await move(wren, 'End turn').waitFor();
  expect(Number(await meter(wren, 'Vex', 'Vitality'))).toBeGreaterThan(0);
});

test('a player invents a summons, the GM prices it, and it joins the fight', async ({ gather }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant')]);
  await moreMoves(wren, 'Invent a move');
  await dialog(wren).getByLabel('Name of the move').fill('Call Embers');
  await inspect(wren, 'overlord-invent');
  await dialog(wren).getByText('Summon', { exact: true }).click();
  await dialog(wren).getByLabel('Name of the creature').fill('Ember');
  await inDialog(wren, 'Ask the GM').click();

  await gm.getByRole('textbox', { name: 'Your amount' }).fill('22');
  await gm.keyboard.press('Enter');
  await inspect(gm, 'overlord-price');
  await button(gm, 'Allow it at 22 mana').click();

  // With Special past 100, the check cannot fail.
  await moreMoves(wren, 'Boost a stat');
  await dialog(wren).getByLabel('Stat', { exact: true }).selectOption({ label: 'Special 85' });
  await setNumber(wren, 'Points', 16);
  await inDialog(wren, 'Boost').click();
  await move(wren, /^Call Embers 22 mana · 100% to work/).click();
  await card(wren, 'Ember').getByText('Summoned').waitFor();
});

test('checks, Sasuga points and an adventure seed fill the time between fights', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren, odo] = [
    await party.host(),
    await party.player('Wren'),
    await party.player('Odo'),
  ];
  await pick(wren, 'Vex');
  await pick(odo, 'Brannoch');
  await inspect(wren, 'overlord-calm');

  await button(wren, 'Roll a check').click();
  await dialog(wren).getByLabel('What is it for?').fill('Lift the gate');
  await dialog(wren).getByLabel('It takes').selectOption({ label: 'Strength (Phys Atk)' });
  await dialog(wren).getByLabel('Difficulty').selectOption({ label: 'Hard (+20)' });
  await dialog(wren).getByRole('checkbox', { name: 'Brannoch 72%' }).waitFor();
  await inspect(wren, 'overlord-check');
  await inDialog(wren, 'Roll').click();
  await seesInFeed(gm, 'Lift the gate: Vex fails a Phys Atk check (Hard)');

  await button(gm, 'Roll a check').click();
  await dialog(gm)
    .getByRole('checkbox', { name: /^Brannoch/ })
    .check();
  await inDialog(gm, 'Roll').click();
  await seesInFeed(odo, /\d of 2 pass a group check/);
  await button(gm, 'Roll a check').click();
  await dialog(gm).getByText('Opposed', { exact: true }).click();
  await inspect(gm, 'overlord-opposed');
  await inDialog(gm, 'Roll').click();
  await seesInFeed(odo, /wins against|both fail/);

  await button(gm, 'Sasuga points').click();
  await inDialog(gm, 'Award Vex').click();
  await closeDialog(gm);
  await button(wren, 'Sasuga points').click();
  await dialog(wren)
    .getByLabel(/^Your coup/)
    .fill('A key of just that shape');
  await inspect(wren, 'overlord-sasuga');
  await inDialog(wren, 'Pull it off').click();
  await seesInFeed(odo, 'Vex pulls off a coup: A key of just that shape');

  await button(wren, 'Special action').click();
  await dialog(wren).getByLabel('What do you try?').fill('Float');
  await inspect(wren, 'overlord-special');
  await inDialog(wren, 'Roll').click();
  await seesInFeed(odo, /Float: Vex (succeeds at|fails) a Special action/);

  await button(gm, 'More').click();
  await gm.getByRole('menuitem', { name: 'Adventure seed' }).click();
  await seesInFeed(odo, 'Tonight the guild logs in');
  await fromMenu(odo, 'How to play');
  await dialog(odo).getByText('Dice by level').waitFor();
  await inspect(odo, 'overlord-how-to-play');
});

test('two attacks are aimed one by one, and can both go at one foe', async ({ gather }) => {
  const swarm = Array.from({ length: 24 }, (_, n) => dummy(`Gnat ${n + 1}`, { physAtk: 0 }));
  const foes = [...swarm, dummy('Ant', { hp: 500 })];
  const { wren } = await vexAgainst(gather, foes);
  await move(wren, /^Twice/).click();
  await move(wren, /^Spell 20 mana/).click();
  await wren.getByRole('heading', { name: 'Spell, first attack: pick a target' }).waitFor();
  await target(wren, 'Ant').click();
  await wren.getByRole('heading', { name: 'Spell, second attack: pick a target' }).waitFor();
  const [dock, back] = await Promise.all(
    [moves(wren), button(wren, 'Back to the moves')].map((part) => part.boundingBox()),
  );
  expect(back.y).toBeGreaterThanOrEqual(dock.y);
  await inspect(wren, 'overlord-twice');
  await target(wren, 'Ant').click();

  await card(wren, 'Ant')
    .getByText(/^−\d+$/)
    .waitFor();
  expect(
    await wren
      .getByRole('region', { name: 'The stage' })
      .getByText('Attack', { exact: true })
      .count(),
  ).toBe(2);
  expect(
    await card(wren, 'Bat')
      .getByText(/^−\d+$/)
      .count(),
  ).toBe(0);
});

test('a move is made in one go when a veiled foe proves too slow to come first', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const wren = await party.player('Wren');
  await pick(wren, 'Vex');
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Ant'), veiled: true }] });
  await party.api.send({ type: 'fight.start' });

  await move(wren, /^Strike may act later/).waitFor();
  await inspect(wren, 'overlord-may-act-later');
  await move(wren, /^Strike may act later/).click();
  await target(wren, 'Ant').click();
  await seesInFeed(wren, /Vex (hits|misses) Ant/);
});

test('a class spent by hand starts out helping, with its button in sight', async ({ gather }) => {
  const { gm, wren } = await vexAgainst(gather, [dummy('Ant', { evasion: 99 })], {
    classesOnDamageDice: true,
  });
  await move(gm, /^Strike/).click();
  await target(gm, 'Vex').click();
  await move(wren, 'Hold').click();

  const isChosen = (name: string) => dialog(wren).getByRole('radio', { name }).isChecked();
  expect(await isChosen('Raise it')).toBe(true);
  await dialog(wren).getByLabel('Spend it on').selectOption({ label: 'the damage roll' });
  await eventually(() => isChosen('Lower it')).toBe(true);
  await inspect(wren, 'overlord-by-hand');

  const spend = await inDialog(wren, 'Spend').boundingBox();
  expect(spend.y + spend.height).toBeLessThanOrEqual(wren.viewportSize().height);
  const hurt = Number(await meter(wren, 'Vex', 'Vitality'));
  await inDialog(wren, 'Spend').click();
  await eventually(async () => Number(await meter(wren, 'Vex', 'Vitality'))).toBeGreaterThan(hurt);

  await move(gm, 'Classes').click();
  await inspect(gm, 'overlord-by-hand-laptop');
});
