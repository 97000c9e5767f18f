import { PlayerConnection } from '@roundkeeper/client';
import { expect } from 'vitest';
import { button, eventually, feedLines, inspect, say, seesInFeed, test } from './harness/index.ts';
import { pressByKeys, pressFocused } from './keyboard.ts';

test('chat, rolls, whispers and speech in character reach those whom they are for', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  const [gm, wren, spectator] = [
    await party.host(),
    await party.player('Wren'),
    await party.spectator(),
  ];

  await say(gm, '<b>Welcome</b> to the crypt');
  await wren.getByText('1 new').waitFor();
  await button(wren, 'Feed and chat').click();
  await say(wren, '/w I pocket the ring');
  await say(gm, '/w Wren Nobody saw');
  await say(gm, '/secret d20 ambush');
  await say(wren, '/wisper it is cursed');
  await wren.getByText('There is no /wisper command').waitFor();
  await say(wren, '/roll 1d1!');
  await eventually(() => wren.getByLabel('Message').inputValue()).toBe('/roll 1d1!');
  await say(wren, '/roll 2d6+3');

  const inCharacter = await gm
    .getByRole('option', { name: /^Speak as/ })
    .first()
    .innerText();
  await gm.getByLabel('Voice').selectOption({ label: inCharacter });
  await say(gm, 'Kneel.');
  await seesInFeed(spectator, new RegExp(`${inCharacter.replace('Speak as ', '')}[^]*Kneel`));

  await seesInFeed(gm, 'I pocket the ring');
  await seesInFeed(gm, 'ambush');
  await seesInFeed(wren, 'Nobody saw');
  await seesInFeed(spectator, '<b>Welcome</b>');
  expect(await feedLines(wren, 'ambush').count()).toBe(0);
  expect(await feedLines(spectator, /pocket|Nobody saw|ambush|cursed/).count()).toBe(0);

  await feedLines(wren, 'rolls 2d6').locator('summary').click();
  await feedLines(wren, 'rolls 2d6').getByRole('img').first().waitFor();
  await inspect(wren, 'feed-phone');
  await button(gm, 'Roll dice').click();
  await inspect(gm, 'table-laptop');
  await button(gm, 'Roll 1 d 20').click();
  await eventually(() => spectator.locator('[data-announcer]').textContent()).toMatch(
    /^GM rolls 1d20: \d+$/,
  );
  await inspect(spectator, 'spectator-laptop');

  await gm.getByLabel('Dice', { exact: true }).check();
  await eventually(() => feedLines(gm, 'Welcome').count()).toBe(0);
  await seesInFeed(gm, 'rolls 2d6');
});

test('a long feed stays light, keeps its place, pages back and can be searched', async ({
  server,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const talker = await new PlayerConnection({
    url: server.loopbackUrl,
    session: party.id,
    token: party.api.token,
  }).ready();
  const chatter = async (from: number, to: number) => {
    for (let n = from; n <= to; n++) await talker.send({ type: 'chat.say', text: `Line ${n}.` });
  };
  await chatter(1, 300);
  const gm = await party.host();
  await chatter(301, 600);

  await seesInFeed(gm, 'Line 600.');
  expect(await feedLines(gm, 'Line').count()).toBeLessThanOrEqual(50);

  const log = gm.getByRole('log');
  await eventually(async () => {
    await log.evaluate((scroller) => scroller.scrollTo(0, 0));
    return feedLines(gm, 'Line 150.').count();
  }).toBe(1);

  const read = feedLines(gm, 'Line 400.');
  await read.scrollIntoViewIfNeeded();
  const place = await read.boundingBox();
  await chatter(601, 610);
  await seesInFeed(gm, 'Line 610.');
  expect(await read.boundingBox()).toEqual(place);
  await button(gm, 'New entries').click();
  await eventually(() => read.count()).toBe(0);

  await button(gm, 'Search the feed').click();
  await gm.getByLabel('Words to find').fill('line 599');
  await eventually(() => feedLines(gm, 'Line').count()).toBe(1);
  await gm.getByLabel('Words to find').fill('dragon');
  await gm.getByText('Nothing found').waitFor();
  talker.close();
});

test('a keyboard gets past the feed in a few presses, both ways', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  for (let n = 1; n <= 20; n++) await party.api.send({ type: 'chat.say', text: `Line ${n}.` });
  const gm = await party.host();
  await seesInFeed(gm, 'Line 20.');

  await gm.getByLabel('Message').focus();
  await pressByKeys(button(gm, 'Skip to the start of the feed'), { tabs: 4 });
  await inspect(gm, 'feed-skip-laptop');
  await pressFocused(button(gm, 'Skip to the end of the feed'));
  await pressByKeys(gm.getByLabel('Message'), { tabs: 4 });
});

test('the GM takes a message out of every feed', async ({ gather }) => {
  const party = await gather({ game: 'overlord' });
  const [gm, wren] = [await party.host(), await party.player('Wren', 'laptop')];
  await say(wren, 'Something unkind');

  await feedLines(gm, 'Something unkind').getByRole('button').click();
  await gm.getByRole('menuitem', { name: 'Take out' }).click();
  await button(gm, 'Take it out').click();
  await seesInFeed(wren, 'took a message out');
  await eventually(() => feedLines(wren, 'unkind').count()).toBe(0);
});

test('whoever arrives or returns gets a recap', async ({ gather }) => {
  const party = await gather({ game: 'overlord', demo: true });
  const first = await party.move();
  const wren = await party.player('Wren');
  const recap = wren.getByRole('region', { name: 'Recap' });
  await recap.getByText('Before you came').waitFor();
  await recap.getByText(first).waitFor();
  await inspect(wren, 'recap-phone');

  const address = wren.url();
  await wren.goto('about:blank');
  const missed = await party.move();
  await wren.goto(address);
  await recap.getByText('While you were away').waitFor();
  await recap.getByText(missed).waitFor();

  await wren.reload();
  await seesInFeed(wren, missed);
  expect(await recap.count()).toBe(0);
});

test('through a crash there is a banner, and then all that was said, once', async ({
  server,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const [gm, spectator] = [await party.host(), await party.spectator('phone')];
  await say(gm, 'Before');
  await seesInFeed(spectator, 'Before');

  await server.kill();
  await spectator.getByRole('alert').waitFor();
  await say(gm, 'During');
  await gm.getByText('1 action is waiting').waitFor();
  await gm.getByLabel('Message').fill('Half typ');
  await inspect(gm, 'offline-laptop');

  await server.start();
  await seesInFeed(spectator, 'During');
  await gm.getByRole('alert').waitFor({ state: 'detached' });
  await seesInFeed(gm, 'During');
  expect(await feedLines(gm, /Before|During/).count()).toBe(2);
  await gm.keyboard.type('ed');
  expect(await gm.getByLabel('Message').inputValue()).toBe('Half typed');
});

test('a phone that is offline for three moves catches up, with no gap and no repeat', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  const wren = await party.player('Wren');

  await wren.context().setOffline(true);
  await wren.getByRole('alert').waitFor();
  await party.move();
  await party.move();
  await party.move();
  await wren.context().setOffline(false);

  await wren.getByRole('region', { name: 'Recap' }).getByText('While you were away').waitFor();
  const { entries } = await party.api.feed();
  const shown = await feedLines(wren, /./).allTextContents();
  expect(shown).toEqual(entries.map(({ text }) => expect.stringContaining(text)));
});
