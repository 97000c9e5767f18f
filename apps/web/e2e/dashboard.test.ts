import { kit } from '@roundkeeper/rules/games/overlord';
import { expect } from 'vitest';
import {
  activeName,
  addFoes,
  card,
  fromRow,
  moves,
  pick,
  row,
  strike,
  turnOrder,
} from './fight.ts';
import {
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const OGRE = 'Toll Ogre';

async function vexAgainstOgres(gather, count = 2) {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Vex');
  await addFoes(gm, OGRE, { count });
  await button(gm, 'Start the fight').click();
  await eventually(() => turnOrder(wren)).toHaveLength(count + 1);
  return { party, gm, wren };
}

test('a GM sets out a fight, and a player joins it from a phone', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await gm.getByText('Set the scene').waitFor();
  await inspect(gm, 'dashboard-empty');
  await wren.getByRole('group', { name: 'Ready-made characters' }).waitFor();
  await inspect(wren, 'picker-phone');
  await pick(wren, 'Vex');

  await gm.keyboard.press('f');
  await gm.getByRole('button', { name: /^Bone Knight/ }).click();
  await gm.getByText('1 here').waitFor();
  await inspect(gm, 'add-foes');
  await button(gm, 'Done').click();
  await gm.keyboard.press('s');

  await eventually(() => activeName(wren)).toBe('Vex');
  await inspect(wren, 'turn-phone');
  await moves(wren).locator('.choices button').first().tap();
  await inspect(wren, 'targets-phone');
  await button(wren, 'Aim at Bone Knight').tap();
  await eventually(() => activeName(gm)).toBe('Bone Knight');
  await inspect(gm, 'dashboard');

  await gm.keyboard.press('e');
  await moves(wren)
    .getByRole('button', { name: /^Again/ })
    .waitFor();
  await inspect(wren, 'again-phone');
  await moves(wren)
    .getByRole('button', { name: /^Again/ })
    .tap();
  await eventually(() => activeName(gm)).toBe('Bone Knight');

  const spectator = await party.spectator();
  await inspect(spectator, 'stage-laptop');
  expect(
    await spectator.getByRole('region', { name: 'The stage' }).getByRole('button').count(),
  ).toBe(0);

  await gm.getByLabel('Vitality of Bone Knight').fill('0');
  await gm.keyboard.press('Enter');
  await spectator.getByRole('region', { name: 'The stage' }).getByText('Victory: Party').waitFor();
  await inspect(spectator, 'victory-laptop');
  await button(gm, 'Clear the field').click();
  await card(wren, 'Bone Knight').waitFor({ state: 'detached' });
});

test('the GM rules on several at once, reorders, skips and removes', async ({ gather }) => {
  const { gm, wren } = await vexAgainstOgres(gather);
  const health = (name: string) =>
    gm.getByLabel(`Vitality of ${name}`, { exact: true }).inputValue();
  const full = Number(await health(OGRE));

  await button(gm, 'Foes').click();
  await gm.keyboard.press('d');
  await gm.keyboard.type('7\n');
  await eventually(() => health(`${OGRE} 2`)).toBe(String(full - 7));
  await gm.getByLabel('Amount').fill('2');
  await button(gm, 'Heal').click();
  await eventually(() => health(OGRE)).toBe(String(full - 5));

  await button(gm, 'Condition').click();
  await gm.getByLabel('Name', { exact: true }).fill('<b>Dazed</b>');
  await gm.getByLabel('Rounds').fill('1');
  await gm.keyboard.press('Enter');
  await card(wren, OGRE).getByText('<b>Dazed</b> · last round').waitFor();
  await inspect(gm, 'dashboard-selection');
  await button(gm, 'Deselect 2').click();

  const [first, second, third] = await turnOrder(gm);
  await fromRow(gm, third, 'Act earlier');
  await eventually(() => turnOrder(wren)).toEqual([first, third, second]);
  await button(gm, `Skip ${first}`).click();
  await eventually(() => activeName(wren)).toBe(third);
  await fromRow(gm, third, 'Remove');
  await eventually(() => activeName(wren)).toBe(second);
  await gm.keyboard.press('n');
  await eventually(() => activeName(wren)).toBe(first);
  expect(await card(wren, second).getByText('Dazed').count()).toBe(0);
});

test('a half-typed number outlives a turn that somebody else takes', async ({ gather }) => {
  const { gm, wren } = await vexAgainstOgres(gather, 1);
  const field = gm.getByLabel(`Vitality of ${OGRE}`);
  await field.fill('1');
  await button(wren, 'End turn').tap();
  await eventually(() => activeName(gm)).toBe(OGRE);
  await gm.keyboard.type('2\n');
  await card(wren, OGRE)
    .getByText(/Bloodied|Critical/)
    .waitFor();
  expect(await field.inputValue()).toBe('12');
});

test('a hidden foe reaches no player until it strikes', async ({ gather }) => {
  const { gm, wren } = await vexAgainstOgres(gather, 1);
  const received: string[] = [];
  wren.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(String(payload))),
  );
  wren.on('response', (response) => {
    if (response.url().includes('/api/'))
      void response.text().then((text) => received.push(text), String);
  });
  await wren.reload();

  await addFoes(gm, 'Gloom Stalker', { hidden: true });
  await row(gm, 'Gloom Stalker').getByText('Hidden').waitFor();
  await fromRow(gm, OGRE, 'Veil stats and rolls');
  await card(wren, OGRE).getByText('Veiled').waitFor();
  await gm.getByText('is hidden, and would act now').waitFor();
  await inspect(gm, 'dashboard-hidden');
  await button(wren, 'End turn').tap();
  await eventually(() => activeName(wren)).toBe(OGRE);
  expect(received.join()).toContain(OGRE);
  expect(received.join()).not.toContain('Gloom');

  await fromRow(gm, 'Gloom Stalker', 'Strike from hiding');
  await strike(gm);
  await seesInFeed(wren, 'Gloom Stalker comes out of hiding');
  await card(wren, 'Gloom Stalker').waitFor();
  await eventually(() => activeName(wren)).toBe(OGRE);
});

test('foes play themselves, and the timer counts down a turn', async ({ gather }) => {
  const { gm, wren } = await vexAgainstOgres(gather, 1);
  await button(gm, 'Automatic foes').click();
  await button(gm, 'Turn timer').click();
  await gm.getByRole('menuitem', { name: '300 seconds a turn' }).click();
  await wren.getByRole('timer').waitFor();

  await button(wren, 'End turn').tap();
  await seesInFeed(wren, 'Round 2');
  await seesInFeed(wren, new RegExp(`${OGRE} (hits|misses) Vex|Vex (dodges|resists) ${OGRE}`));
});

test('a whole turn works by keyboard', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const gm = await party.host();
  const first = await activeName(gm);

  await moves(gm).locator('.choices button').first().focus();
  await gm.keyboard.press('Enter');
  await gm.getByRole('group', { name: 'Targets' }).locator(':focus').waitFor();
  await gm.keyboard.press('Escape');
  await gm.keyboard.press('1');
  await gm.keyboard.press('1');
  await eventually(() => activeName(gm)).not.toBe(first);
  await moves(gm).locator(':focus').waitFor();

  await gm.keyboard.press('v');
  await card(gm, first).waitFor();
  await inspect(gm, 'stage-demo');
});

test('with no GM, the same controls are votes', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  const [host, wren] = [await party.host(), await party.player('Wren')];
  await pick(host, 'Vex');
  await pick(wren, 'Sable');

  await button(host, 'Add foes').click();
  await host.getByRole('button', { name: new RegExp(`^${OGRE}`) }).click();
  const dialog = host.getByRole('dialog');
  await dialog.getByRole('group', { name: `Add 1 × ${OGRE}?` }).waitFor();
  await dialog.getByRole('button', { name: /Put to a vote/ }).click();
  await inspect(host, 'add-foes-vote');
  expect(await host.getByText('asked already').count()).toBe(0);
  await button(host, 'Done').click();
  await wren.getByText(`Add 1 × ${OGRE}?`).first().waitFor();
  expect(await card(wren, OGRE).count()).toBe(0);
  await button(wren, 'Yes').tap();
  await card(host, OGRE).waitFor();

  await button(wren, 'Rulings').tap();
  await wren.getByLabel(`Select ${OGRE}`).check();
  await wren.getByLabel('Amount').fill('3');
  await inspect(wren, 'rulings-phone');
  await button(wren, 'Damage').tap();
  await button(host, 'Yes').click();
  await seesInFeed(host, `${OGRE} takes 3 damage`);

  await button(host, 'Start the fight').click();
  await button(wren, 'Yes').tap();
  await seesInFeed(host, 'Round 1');
  await button(host, 'Vex: sheet').click();
  await host.getByRole('switch', { name: 'Sits out' }).click();
  await dialog.getByRole('group', { name: 'Should Vex sit out?' }).waitFor();
  await host.setViewportSize({ width: 360, height: 740 });
  await inspect(host, 'sheet-vote-phone');

  await fromMenu(wren, 'Journal');
  const yes = wren.getByRole('dialog').getByRole('button', { name: 'Yes' });
  await yes.waitFor();
  await inspect(wren, 'journal-vote-phone');
  await yes.tap();
  await dialog.getByRole('switch', { name: 'Sits out', checked: true }).waitFor();
});

test('a sheet waits for the GM to approve it', async ({ gather }) => {
  const party = await gather({ game: 'overlord', houseRules: { approveSheets: true } });
  const [gm, wren] = [await party.host(), await party.player('Wren')];
  await pick(wren, 'Vex');
  const notice = wren.getByRole('group', { name: "Vex's sheet" });
  await notice.getByText('waiting for approval').waitFor();
  await button(gm, 'Approve').click();
  await notice.waitFor({ state: 'detached' });
});

test('a phone shows both sides above the moves, with no scrolling', async ({ gather }) => {
  const page = await (await gather({ game: 'overlord', trial: true })).host('phone');
  await button(page, 'End turn').waitFor();
  const bar = await moves(page).boundingBox();
  for (const name of ['Bone Knight', 'Cinder Witch', 'Sable', 'Brannoch']) {
    const box = await card(page, name).boundingBox();
    expect(box.y).toBeGreaterThan(0);
    expect(box.y + box.height).toBeLessThan(bar.y);
  }
});

test('the damage on a lone card leaves the result readable on a phone', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const { sheet } = kit.readyMade[0];
  await party.api.send({ type: 'combatant.join', sheet, side: sheet.name });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: kit.stockFoes[0].sheet }] });
  await party.api.send({ type: 'fight.start' });
  await party.api.send({ type: 'health.damage', characters: ['c1'], amount: 8 });

  const phone = await party.spectator('phone');
  const bubble = await card(phone, sheet.name).getByText('−8').boundingBox();
  const result = await phone.locator('.result').boundingBox();
  expect(bubble.y).toBeGreaterThanOrEqual(result.y + result.height);
});

test('a character saved at one table is loaded at another', async ({ gather }) => {
  const wren = await (await gather({ game: 'overlord' })).player('Wren');
  await pick(wren, 'Brannoch');
  await button(wren, 'Brannoch: sheet').tap();
  const saving = wren.waitForEvent('download');
  await button(wren, 'Save to a file').tap();
  const file = await (await saving).path();
  await inspect(wren, 'sheet-phone');
  await closeDialog(wren);

  const elsewhere = await (await gather({ game: 'overlord' })).player('Wren');
  const choosing = elsewhere.waitForEvent('filechooser');
  await button(elsewhere, 'Load a file').tap();
  await (await choosing).setFiles(file);
  expect(await card(elsewhere, 'Brannoch').innerText()).toBe(
    await card(wren, 'Brannoch').innerText(),
  );
});

/** Four heroes against two kinds of skeleton, all of them frightened. */
async function fortyCombatants(gather) {
  const party = await gather({ game: 'overlord' });
  const send = (command) => party.api.send(command);
  for (const { sheet } of kit.readyMade.slice(0, 4)) await send({ type: 'combatant.join', sheet });
  const foes = ['Skeleton Warrior', 'Skeleton Archer'].map((name) => ({
    sheet: { ...kit.stockFoes[0].sheet, name },
    count: 18,
  }));
  await send({ type: 'foes.add', foes });
  await send({ type: 'fight.start' });
  const characters = Object.keys((await party.api.view()).view.game.characters);
  await send({ type: 'condition.add', characters, name: 'Frightened', rounds: 2 });
  await send({ type: 'health.damage', characters: characters.slice(5, 6), amount: 1 });
  return party;
}

/** How many of the dashboard's rows are wholly in sight, and under no pinned bar. */
const rowsInSight = (page) =>
  page.locator('.dashboard li[aria-label]').evaluateAll(
    (rows) =>
      rows.filter((row) => {
        const { left, top, bottom } = row.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          row.contains(document.elementFromPoint(left + 20, y)),
        );
      }).length,
  );

const cutTexts = (within) =>
  within.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );

test('forty combatants fit a laptop', async ({ gather }) => {
  const party = await fortyCombatants(gather);
  const gm = await party.host();
  await row(gm, 'Vex').waitFor();
  await inspect(gm, 'forty-dashboard');
  expect(await rowsInSight(gm)).toBeGreaterThanOrEqual(36);
  expect(await cutTexts(gm.locator('.who .chip .truncate'))).toEqual([]);

  await button(gm, 'Fold the moves away').click();
  await inspect(gm, 'forty-folded');
  expect(await rowsInSight(gm)).toBe(40);
  await inspect(await party.spectator(), 'forty-stage');

  await fromMenu(gm, 'Replay');
  await gm.getByRole('dialog').getByText('Summary', { exact: true }).click();
  await gm.getByText('Choose who is in the chart: 6 of 40').waitFor();
  await inspect(gm, 'forty-summary');
  expect(await button(gm, 'Skeleton Archer 18').isVisible()).toBe(false);
});

test('forty combatants can be told apart, and ruled on, from a phone', async ({ gather }) => {
  const party = await fortyCombatants(gather);
  const { sheet } = kit.stockFoes[0];
  await party.api.send({ type: 'foes.add', foes: [{ sheet, hidden: true }] });

  const spectator = await party.spectator('phone');
  await card(spectator, 'Skeleton Warrior 18').scrollIntoViewIfNeeded();
  await inspect(spectator, 'forty-phone');
  expect(await cutTexts(spectator.locator('article .own'))).toEqual([]);

  const gm = await party.host('phone');
  await button(gm, 'Dashboard').tap();
  await row(gm, 'Vex').waitFor();
  const lurker = gm.getByRole('list', { name: 'Turn order' }).locator('.hidden');
  await lurker.scrollIntoViewIfNeeded();
  await inspect(gm, 'forty-dashboard-phone');
  expect(await rowsInSight(gm)).toBeGreaterThanOrEqual(8);
  expect(await lurker.evaluate((turn) => getComputedStyle(turn).borderColor)).not.toBe(
    'rgba(0, 0, 0, 0)',
  );

  await button(gm, 'Foes').tap();
  await gm.locator('main').evaluate((main) => main.scrollTo(0, 500));
  await inspect(gm, 'forty-selection-phone');
  expect(await rowsInSight(gm)).toBeGreaterThanOrEqual(10);

  await button(gm, /'s move$/).tap();
  await button(gm, 'End turn').waitFor();
  await inspect(gm, 'forty-moves-phone');
});
