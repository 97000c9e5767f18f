import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { card } from './fight.ts';
import {
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';
import { region } from './ld50-steps.ts';
import { dummy } from './overlord-steps.ts';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Take this out?' });
const box = (page: Page, name: string) => dialog(page).getByRole('checkbox', { name });

async function openOn(line: Locator) {
  await line.hover();
  await line.getByRole('button', { name: 'More for this entry' }).click();
  await line.page().getByRole('menuitem', { name: 'Take out' }).click();
}

async function confirm(page: Page) {
  await button(page, 'Take it out').dblclick();
  await dialog(page).waitFor({ state: 'detached' });
}

/** Neither on the page, seen or unseen, nor in a field, nor in the browser's storage. */
async function expectGone(words: string, ...pages: Page[]) {
  for (const page of pages) {
    const held = () =>
      page.evaluate(() => {
        const typed = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
        const all = [document.documentElement.outerHTML, typed, { ...localStorage }];
        return JSON.stringify(all);
      });
    await eventually(
      async () => (await held()).match(`.{0,80}${words}.{0,80}`)?.[0],
    ).toBeUndefined();
  }
}

async function shortPhone(opening: Promise<Page>) {
  const page = await opening;
  await page.setViewportSize({ width: 360, height: 640 });
  return page;
}

test('a chat line leaves every feed, search and replay, in one tap', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true, timed: false });
  const [gm, wren] = [await party.host(), await party.player('Wren', 'laptop')];
  await say(wren, 'Something unkind');
  await seesInFeed(gm, 'Something unkind');
  await button(wren, 'Search the feed').click();
  await wren.getByLabel('Words to find').fill('Something');
  const crowd = await party.spectator();
  await fromMenu(crowd, /Replay/);
  await crowd.getByRole('slider', { name: 'Moment' }).press('End');
  const replay = crowd.getByRole('dialog', { name: 'Replay' });
  for (let back = 0; back < 5 && !(await replay.innerText()).includes('unkind'); back++) {
    await button(crowd, 'Move before').click();
  }
  await replay.getByText('Something unkind').waitFor();

  await openOn(feedLines(gm, 'Something unkind'));
  expect(await box(gm, 'Something unkind').isChecked()).toBe(true);
  expect(await box(gm, 'Wren').isChecked()).toBe(false);
  await inspect(gm, 'take-out-chat');
  await confirm(gm);

  await expectGone('unkind', gm, wren, crowd);
  await eventually(() => feedLines(gm, 'took a message out').count()).toBe(1);
  await seesInFeed(gm, 'Wren took a seat');
});

test('a seat’s name is taken out from the list of seats', async ({ gather, open, server }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await shortPhone(party.host('phone'));
  const rude = await open('laptop', server.link(party.id, party.invites.player));
  await rude.getByLabel('Your name').fill('Rudename');
  await button(rude, 'Join the table').click();
  await say(rude, 'Hello');
  await seesInFeed(gm, 'Hello');

  await fromMenu(gm, /Seats/);
  await button(gm, 'Manage Rudename').click();
  await gm.getByRole('menuitem', { name: 'Take the name out' }).click();
  await dialog(gm).getByText('A name is replaced by “Unnamed”').waitFor();
  await inspect(gm, 'take-out-seat');
  await confirm(gm);

  await expectGone('Rudename', gm, rude);
  await seesInFeed(rude, /Unnamed \d+[^]*Hello/);
});

test('a character’s name and a move’s name are taken out one at a time', async ({ gather }) => {
  const party = await gather({ game: 'overlord', timed: false });
  const moves = [{ kind: 'attack', name: 'Rudemove', cost: 0, stat: 'physAtk' }];
  await party.api.send({
    type: 'combatant.join',
    sheet: { ...dummy('Rudehero', { evasion: 50 }), epithet: 'The Loud', moves },
  });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: dummy('Ant', { hp: 900 }) }] });
  await party.api.send({ type: 'fight.start' });
  const action = (await party.api.actions()).find((listed) =>
    JSON.stringify(listed).includes('Rudemove'),
  );
  await party.api.send(action.command);
  const [gm, crowd] = [await party.host(), await party.spectator()];

  await openOn(feedLines(gm, 'Rudemove'));
  await box(gm, 'Rudehero').uncheck();
  await box(gm, 'Ant').uncheck();
  await box(gm, 'Rudemove').check();
  await inspect(gm, 'take-out-names');
  await confirm(gm);
  await expectGone('Rudemove', gm, crowd);
  await card(crowd, 'Rudehero').waitFor();

  const phone = await shortPhone(party.host('phone'));
  await button(phone, 'Feed and chat').click();
  await openOn(feedLines(phone, 'Rudehero joins'));
  await dialog(phone).getByText('A name is replaced').waitFor();
  await inspect(phone, 'take-out-character');
  await confirm(phone);
  await expectGone('Rudehero', gm, phone, crowd);
  await crowd.getByRole('article', { name: /^Unnamed \d+$/ }).waitFor();
});

test('rule 0 is taken out from the house rules, and its author’s browser keeps no copy', async ({
  gather,
}) => {
  const party = await gather({ game: 'aym', gm: false });
  const [gm, wren] = [await shortPhone(party.host('phone')), await party.player('Wren', 'laptop')];
  await fromMenu(wren, 'House rules');
  await wren.getByLabel('Rule 0').fill('A rude rule');
  await button(wren, 'Put it to a vote').click();
  await button(gm, 'Yes').click();
  await seesInFeed(gm, 'The table says yes');

  await fromMenu(gm, 'House rules');
  await button(gm, 'Take rule 0 out').waitFor();
  await inspect(gm, 'take-out-rules');
  await button(gm, 'Take rule 0 out').click();
  await dialog(gm).getByText('A rude rule').waitFor();
  await inspect(gm, 'take-out-rule-0');
  await confirm(gm);
  await expectGone('A rude rule', gm, wren);
});

test('one of two identical LD50 lines leaves the manuscript and the book', async ({ gather }) => {
  const party = await gather({ game: 'ld50', gm: false, trial: true });
  const [ada, bo] = [await party.host(), await party.player('Bo', 'laptop')];
  for (const page of [ada, bo]) {
    await page.getByLabel('Add to the story').fill('The lamp goes out');
    await button(page, 'Write').click();
  }
  await fromMenu(bo, 'The story so far');
  const inBook = bo.getByRole('article').getByText('The lamp goes out');
  await eventually(() => inBook.count()).toBe(2);

  await openOn(feedLines(ada, 'The lamp goes out').first());
  await confirm(ada);
  await eventually(() => inBook.count()).toBe(1);
  expect(await feedLines(ada, 'The lamp goes out').count()).toBe(1);
  expect(await region(ada, 'Manuscript').getByText('The lamp goes out').count()).toBe(1);
});

test('an entry with only the game’s words says so', async ({ gather }) => {
  const gm = await (await gather({ game: 'overlord', demo: true, timed: false })).host();
  await openOn(feedLines(gm, 'The fight begins'));
  await dialog(gm).getByText('only the game’s own words. Undo takes back a move.').waitFor();
  await inspect(gm, 'take-out-nothing');
  expect(await button(gm, 'Take it out').count()).toBe(0);
});

test('a name that somebody else has just taken out is no longer ticked', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const gm = await party.host();
  await party.player('Rudename');
  await openOn(feedLines(gm, 'Rudename took a seat'));
  await dialog(gm).getByText('Rudename').waitFor();

  const { entries } = await party.api.feed({ search: 'Rudename took a seat' });
  await party.api.send({ type: 'entry.remove', entry: entries[0].id });
  await expectGone('Rudename', gm);
  expect(await dialog(gm).locator('.danger:enabled').count()).toBe(0);
});

test('a handout is taken out whole', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  await party.api.send({ type: 'handout.give', title: 'Rude map', text: 'Rude legend', to: 'all' });
  const gm = await party.host();
  await feedLines(gm, 'Rude map').getByRole('button', { name: 'More for this entry' }).click();
  await gm.getByRole('menuitem', { name: 'Take out' }).click();
  await dialog(gm).getByText('Rude legend').waitFor();
  await confirm(gm);
  await expectGone('Rude (map|legend)', gm);
});
