import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';

test('a second Sam and a player called GM are told apart, and the GM is marked', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord', seatName: 'Dana' });
  await server.api.join(party.id, { invite: party.invites.player, name: 'Sam' });
  const impostor = await party.player('GM', 'laptop');
  const sam = await open('phone', server.link(party.id, party.invites.player));

  await sam.getByLabel('Your name').fill('sam');
  await sam.getByText('Sam has a seat here already').waitFor();
  await inspect(sam, 'join-namesake-phone');
  await button(sam, 'No, join as sam 2').click();
  await atTable(sam);

  await say(impostor, 'Hand over your gold');
  await party.api.send({ type: 'chat.say', text: 'Keep your gold' });
  await seesInFeed(sam, /GM \(player\)[^]*Hand over/);
  await seesInFeed(sam, 'Keep your gold');
  const marks = (text) => feedLines(sam, text).getByTitle('Game master').count();
  expect([await marks('Hand over'), await marks('Keep your gold')]).toEqual([0, 1]);

  await fromMenu(sam, 'Seats');
  const names = () => sam.getByRole('dialog').locator('bdi').allTextContents();
  await eventually(names).toEqual(['Dana', 'Sam', 'GM (player)', 'sam 2']);
  await inspect(sam, 'seats-named-phone');
});

test('a GM who is made a player keeps no secret on the open page', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  const join = (name) => server.api.join(party.id, { invite: party.invites.player, name });
  const [wren, ann] = [await join('Wren'), await join('Ann')];
  const [{ sheet }] = Object.values((await party.api.view()).view.game.characters);
  const foe = { kind: 'foe', sheet: { ...sheet, name: 'Secret Lich' } };
  await party.api.send({ type: 'shelf.put', items: [{ item: foe }] });
  await party.api.send({ type: 'chat.whisper', to: ann.seat, text: 'A secret door' });
  await party.api.send({ type: 'seat.promote', seat: wren.seat, gm: true });

  const page = await atTable(await open('laptop', server.link(party.id, wren.token)));
  await page.getByLabel('Message').fill('Half typed');
  await button(page, 'Search the feed').click();
  await page.getByLabel('Words to find').fill('door');
  await eventually(() => feedLines(page, /./).count()).toBe(1);
  await button(page, 'Prepare').click();
  await page
    .getByRole('button', { name: /Secret Lich/ })
    .first()
    .click();

  await party.api.send({ type: 'seat.promote', seat: wren.seat, gm: false });
  await seesInFeed(page, 'Wren is a player again');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.content()).not.toMatch(/Secret Lich|secret door/);
  expect(await page.getByLabel('Message').inputValue()).toBe('Half typed');
});
