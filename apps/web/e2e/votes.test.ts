import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const STATS = { hp: 40, mp: 40, physAtk: 40, physDef: 40, evasion: 40 };
const sheetOf = (name: string) => ({
  name,
  stats: { ...STATS, magAtk: 40, magDef: 40, resistance: 40, special: 40 },
});
const details = (page: Page) => page.getByRole('list', { name: 'Details' });

async function fromEntry(page: Page, text: string, item: string) {
  await feedLines(page, text).last().getByRole('button', { name: 'More for this entry' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a vote shows all that it would do, and a long one can be answered on a phone', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', gm: false, timed: false });
  const [host, wren] = [await party.host(), await party.player('Wren')];
  const foes = ['Ghoul', 'Wight', 'Lich', 'Bone Knight', 'Imp', 'Shade'].map((name) => ({
    sheet: sheetOf(name),
    count: 2,
    side: 'Party',
  }));
  await party.api.send({ type: 'foes.add', foes });

  await eventually(() => details(wren).textContent()).toContain('2 × Shade: on the side Party');
  expect(await details(wren).textContent()).toContain('Evasion: 40');
  await inspect(wren, 'vote-detail-phone');
  await feedLines(host, 'calls a vote').locator('summary').click();
  await feedLines(host, 'calls a vote').getByText('2 × Shade: on the side Party').waitFor();
  await inspect(host, 'vote-detail-laptop');

  const notices = wren.getByRole('region', { name: 'Notices' });
  const outOfSight = await notices.evaluate((all) => all.scrollHeight - all.clientHeight);
  expect(outOfSight).toBe(0);
  await button(wren, 'Yes').click();
  await seesInFeed(host, 'The table says yes');
});

test('a vote waits for a question, and the last voter throws nobody’s dice', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false, timed: false });
  const { api } = party;
  await api.send({ type: 'table.agree', physicalDice: true });
  await api.send({ type: 'combatant.join', sheet: sheetOf('Vex') });
  await api.send({ type: 'combatant.join', sheet: sheetOf('Ilse') });
  const wren = await party.player('Wren');
  await api.send({ type: 'character.assign', character: 'c2', seat: 's2' });

  const entrants = ['c1', 'c2'].map((character) => ({ character, stat: 'evasion' }));
  await api.send({ type: 'challenge.roll', entrants, difficulty: 20, what: 'Cross the gorge' });
  await api.send({ type: 'challenge.roll', entrants: entrants.slice(0, 1) });
  const game = async () => (await api.view()).view.game;
  await api.send({ type: 'result.hold', character: 'c1', result: (await game()).last.id });

  await eventually(() => details(wren).textContent()).toContain('Hard (+20 to the roll)');
  await button(wren, 'Yes').click();
  await wren.getByText('Agreed. It is done as soon as play can go on.').waitFor();
  expect(await button(wren, 'No').count()).toBe(0);
  await inspect(wren, 'vote-waits-phone');

  await api.send({ type: 'prompt.pass', prompt: (await game()).prompts[0].id, faces: [] });
  await seesInFeed(wren, 'Cross the gorge');
  await details(wren).waitFor({ state: 'detached' });
});

test('undone play is brought back from the feed, whatever was done since', async ({ gather }) => {
  const party = await gather({ game: 'overlord', gm: false });
  const { api } = party;
  await api.send({ type: 'combatant.join', sheet: sheetOf('Vex') });
  const harm = (amount: number) => api.send({ type: 'health.damage', characters: ['c1'], amount });
  for (const amount of [1, 2, 3]) await harm(amount);
  const host = await party.host();
  const struckOut = () => host.locator('[role="log"] s').allInnerTexts();

  await fromEntry(host, 'takes 1 damage', 'Undo from here');
  await seesInFeed(host, 'rewound the game');
  await api.send({ type: 'combatant.join', sheet: sheetOf('Ilse') });
  await harm(9);
  await seesInFeed(host, 'takes 9 damage');

  await fromEntry(host, 'takes 2 damage', 'Bring back up to here');
  await eventually(struckOut).toEqual(['Vex takes 3 damage', 'Vex takes 9 damage']);
  await fromEntry(host, 'rewound the game', 'Bring back what this undid');
  await eventually(struckOut).toEqual(['Vex takes 9 damage']);
  await inspect(host, 'brought-back-laptop');

  await button(host, 'Undo').click();
  await eventually(struckOut).toEqual(['Vex takes 3 damage', 'Vex takes 9 damage']);
});

test('a trial offers to be kept once a character is built in it', async ({ server, open }) => {
  const { id, token } = await server.api.create({ game: 'overlord', trial: true });
  const page = await atTable(await open('phone', server.link(id, token)));
  expect(await button(page, 'Keep this table').count()).toBe(0);

  await server.api.session(id, token).send({ type: 'combatant.join', sheet: sheetOf('Vex') });
  await button(page, 'Keep this table').waitFor();
  await inspect(page, 'keep-trial-phone');
  await button(page, 'Not now').click();
  await fromMenu(page, 'Keep this table');

  await page.getByText('Saved as you play').waitFor();
});
