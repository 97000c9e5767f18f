import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { LastStand } from '../../server/src/testing/last-stand.ts';
import { card, moves } from './fight.ts';
import { atTable, eventually, inspect, test } from './harness/index.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

const stage = (page: Page) => page.getByRole('region', { name: 'The stage' });

/** Whether a character's health is on the screen, between the top of the game and the bar. */
async function showsHealth(page: Page, name: string) {
  const [health, bar, game] = await Promise.all(
    [card(page, name).getByRole('meter').first(), moves(page), page.getByRole('main')].map((part) =>
      part.boundingBox(),
    ),
  );
  return health && bar && game && health.y >= game.y && health.y + health.height <= bar.y;
}

test('the stage shows checks, and lets go of a blow at a rest or a new scene', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const fight = await new LastStand(party.api).begin();
  const page = await party.spectator('phone');
  const send = async (command) => (await party.api.send(command)).feed.at(-1)?.text ?? '';
  const entrant = async (name) => ({ character: await fight.id(name), stat: 'physAtk' });
  const [vex, knight] = [await entrant('Vex'), await entrant('Knight')];

  await fight.strike();
  await stage(page).getByText('Knight hits Vex').waitFor();
  await send({ type: 'rest.take', vitality: true });
  await stage(page).getByText('No fight is under way').waitFor();
  expect(await card(page, 'Vex').innerText()).not.toContain('−');

  await stage(page)
    .getByText(await send({ type: 'challenge.roll', entrants: [vex] }))
    .waitFor();
  await stage(page)
    .getByText(await send({ type: 'contest.roll', entrants: [vex, knight], faces: [5, 90] }))
    .waitFor();
  await inspect(page, 'stage-opposed-check');
  await stage(page)
    .getByText(await send({ type: 'seed.roll' }))
    .waitFor();
  await inspect(page, 'stage-seed');

  await send({ type: 'scene.begin' });
  await stage(page).getByText('No fight is under way').waitFor();
});

test('a small phone shows the party’s health during a knockout question', async ({
  gather,
  server,
  open,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const allies = ['Ilse', 'Tam', 'Orla'];
  const fight = await new LastStand(party.api).begin(server.api.session(party.id, token), allies);
  const wren = await atTable(await open('phone', server.link(party.id, token), SMALL_PHONE));
  await fight.strike();

  await wren.getByRole('heading', { name: /Vex would fall/ }).waitFor();
  for (const name of ['Vex', ...allies]) await eventually(() => showsHealth(wren, name)).toBe(true);
  await inspect(wren, 'small-phone-knockout');
});

test('a knockout question on a small phone keeps its clock and the party in view, past open requests', async ({
  gather,
  server,
  open,
}) => {
  const party = await gather({ game: 'overlord' });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const player = server.api.session(party.id, token);
  const allies = ['Ilse', 'Tam', 'Orla'];
  const fight = await new LastStand(party.api).begin(player, allies);
  const character = await fight.id('Vex');
  for (const name of ['Nova', 'Quake', 'Gale']) {
    const move = { kind: 'attack', name, stat: 'physAtk', cost: 10 };
    await player.send({ type: 'move.price', character, move, cost: 10 });
  }
  const wren = await atTable(await open('phone', server.link(party.id, token), SMALL_PHONE));
  await wren.getByRole('group', { name: /Gale/ }).waitFor();
  await fight.strike();

  await eventually(() => moves(wren).getByRole('timer').textContent()).toMatch(/answer: \d+/);
  for (const name of ['Vex', ...allies]) await eventually(() => showsHealth(wren, name)).toBe(true);
  await inspect(wren, 'small-phone-knockout-with-requests');
});

test('a small phone shows the party’s health during a choice of guard', async ({
  gather,
  server,
  open,
}) => {
  const party = await gather({ game: 'aym', houseRules: { mode: 'campaign' }, timed: false });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  const sheet = (name) => ({ name, role: 'front-lines' });
  await server.api.session(party.id, token).send({ type: 'combatant.join', sheet: sheet('Bo') });
  await party.api.send({ type: 'foes.add', foes: [{ sheet: sheet('Rat'), count: 5 }] });
  const [bo, ...rats] = Object.keys((await party.api.json<{ view }>('/view')).view.game.characters);
  await party.api.send({ type: 'sheet.approve', character: bo });
  await party.api.send({ type: 'stance.pin', character: bo, habit: 'ask' });
  await party.api.send({ type: 'fight.start' });
  await party.api.send({ type: 'turn.reorder', order: [...rats, bo] });
  const wren = await atTable(await open('phone', server.link(party.id, token), SMALL_PHONE));
  await party.move();

  await wren.getByRole('group', { name: "Bo's guard" }).waitFor();
  await eventually(() => showsHealth(wren, 'Bo')).toBe(true);
  await inspect(wren, 'small-phone-guard');
});
