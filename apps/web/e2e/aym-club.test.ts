import { kit } from '@roundkeeper/rules/games/aym';
import { expect } from 'vitest';
import { moveButton, targets } from './aym-steps.ts';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  inspect,
  screenshot,
  test,
} from './harness/index.ts';
import { shows } from './in-view.ts';
import { pressByKeys, pressFocused } from './keyboard.ts';

const chatBattle = { game: 'aym', gm: false, timed: false, houseRules: { mode: 'chat' } };
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** A seat for each name, the first the host's. The last two fight with sheets of their own. */
async function seatAll(server, party, names) {
  const seats = [];
  for (const [place, name] of names.entries()) {
    const joining = { invite: party.invites.player, name };
    const { token } = place === 0 ? party.api : await server.api.join(party.id, joining);
    const api = server.api.session(party.id, token);
    const own = { name, role: 'front-lines', bought: { physAtk: 80, hp: 20 } };
    const sheet = place < names.length - 2 ? kit.readyMade[place].sheet : own;
    await api.send({ type: 'combatant.join', sheet });
    seats.push({ api, link: server.link(party.id, token) });
  }
  return seats;
}

async function fightItOut(seats) {
  for (;;) {
    const { game } = (await seats[0].api.view()).view;
    if (game.fight.outcome) return game;
    const { api } = seats[Object.keys(game.characters).indexOf(game.fight.active)];
    await api.send((await api.actions())[0].command);
  }
}

const tournamentOn = (page) => page.getByRole('region', { name: 'Tournament' });
const matchOn = (page) => tournamentOn(page).locator('[aria-current="true"]');

test('eight seats play a knockout to a champion, before a spectator and the overlay', async ({
  gather,
  server,
  open,
}) => {
  const party = await gather(chatBattle);
  const seats = await seatAll(server, party, NAMES);
  const host = await party.host('phone');
  const spectator = await party.spectator();
  const overlay = await open('laptop', server.link(`${party.id}/overlay`, party.invites.spectator));

  await button(host, 'Tournament').waitFor();
  const [start, rulings] = await Promise.all(
    ['Start the fight', 'Rulings'].map((name) => button(host, name).boundingBox()),
  );
  expect(rulings.y).toBeLessThan(start.y + start.height);
  await button(host, 'Rulings').scrollIntoViewIfNeeded();
  await inspect(host, 'club-lobby');
  await button(host, 'Accept all').click();
  for (const { api } of seats.slice(1))
    await api.send((await api.actions({ offers: true }))[0].command);
  await button(host, 'Tournament').click();
  await host.getByRole('menuitem', { name: /^Knockout/ }).click();
  await tournamentOn(host).getByText('Quarter-final').waitFor();
  await host.getByText('Waiting for the next match.').waitFor();
  await screenshot(host, 'club-opened');

  let game;
  for (let match = 0; match < 7; match++) {
    await tournamentOn(host)
      .getByRole('button', { name: /^Start .* against/ })
      .click();
    for (const page of [spectator, overlay]) await matchOn(page).waitFor();
    if (match === 4) {
      for (const [name, page] of Object.entries({ host, spectator, overlay })) {
        await screenshot(page, `club-match-${name}`);
      }
      const { y, height } = await matchOn(overlay).boundingBox();
      expect(y + height).toBeLessThan(overlay.viewportSize().height);
    }
    game = await fightItOut(seats);
    for (const page of [spectator, overlay]) await matchOn(page).waitFor({ state: 'detached' });
  }

  const champion = game.characters[game.tournament.champion].name;
  for (const page of [host, spectator, overlay]) {
    await tournamentOn(page)
      .getByRole('heading', { name: `Champion: ${champion}` })
      .waitFor();
  }
  await inspect(host, 'club-champion');
  await screenshot(overlay, 'club-champion-overlay');

  await button(spectator, 'Standings').click();
  const standings = spectator.getByRole('dialog', { name: 'Standings' });
  const top = standings.getByRole('row').nth(1);
  await top.getByText(champion, { exact: true }).waitFor();
  expect(await top.getByRole('cell').allTextContents()).toEqual(['3', '0', '0', '1']);
  const meetings = standings.getByRole('row').nth(2).getByRole('cell');
  expect(await meetings.getByText(/^1–0 against /).count()).toBe(3);
  await inspect(spectator, 'club-standings');

  await standings
    .getByRole('button', { name: /^Replay / })
    .last()
    .click();
  const chosen = spectator.getByRole('combobox', { name: 'Fight or story' }).locator(':checked');
  await eventually(() => chosen.textContent()).toMatch(/^\s*1\. /);
});

test('two duel while a third watches, and an absent fighter forfeits a round robin', async ({
  gather,
  server,
  open,
}) => {
  const party = await gather(chatBattle);
  const seats = await seatAll(server, party, NAMES.slice(0, 3));
  const ada = await party.host('phone');
  const bo = await atTable(await open('phone', seats[1].link));

  await button(bo, 'Duel').click();
  await bo.getByRole('menuitem', { name: 'Duel Brakka Ironhowl' }).click();
  await button(ada, 'Fight').waitFor();
  await screenshot(ada, 'club-challenged');
  await button(ada, 'Fight').click();
  await button(ada, 'Tournament').waitFor({ state: 'detached' });
  expect(await ada.getByRole('region', { name: 'The stage' }).getByText('Cy').count()).toBe(0);
  await fightItOut(seats);
  await button(bo, 'Rematch').waitFor();
  await screenshot(bo, 'club-duel-over');

  await button(ada, 'Accept').click();
  await button(ada, 'Tournament').click();
  await ada.getByRole('menuitem', { name: /^Round robin/ }).click();
  await button(ada, 'More for the tournament').click();
  await ada.getByRole('menuitem', { name: 'Cy forfeits' }).click();
  await ada.getByRole('dialog').getByRole('button', { name: 'Forfeit' }).click();
  await button(bo, 'Yes').click();
  await tournamentOn(ada).getByText('1 to fight').waitFor();
  await inspect(ada, 'club-round-robin');
  await button(bo, /^Start .* against/).click();
  await button(bo, /^Start .* against/).waitFor({ state: 'detached' });
  await fightItOut(seats);

  await tournamentOn(ada).getByText('Champion:').waitFor();
  await button(ada, 'Standings').click();
  await screenshot(ada, 'club-standings-phone');
  await button(ada, 'Start a new season').click();
  await button(ada, 'Start it').click();
  await ada.getByRole('heading', { name: 'Season 2' }).waitFor();
  await closeDialog(ada);
  await tournamentOn(bo).waitFor({ state: 'detached' });
});

test('a phone keeps a match’s last blow in view, and a latecomer is told to wait', async ({
  gather,
  server,
}) => {
  const party = await gather(chatBattle);
  const seats = await seatAll(server, party, [
    'Ada',
    'Bo',
    'Cy',
    'Di',
    'Lady Wilhelmina Thistlewood',
  ]);
  const ada = await party.host('phone');
  await button(ada, 'Read Di').click();
  await ada.getByRole('dialog').getByRole('button', { name: 'Accept' }).click();
  await ada.getByRole('dialog').waitFor({ state: 'detached' });
  await button(ada, 'Read it').waitFor();
  for (const { api } of seats) await api.send((await api.actions({ offers: true }))[0].command);
  await party.api.send({ type: 'tournament.open', format: 'knockout' });

  const late = await party.player('Flo');
  await button(late, /^Unit K-0/).click();
  await tournamentOn(late).getByText('Unit K-0 came after the draw').waitFor();
  expect(await late.getByRole('group', { name: 'Sheets to accept' }).count()).toBe(0);
  await inspect(late, 'club-latecomer');

  await party.api.send({ type: 'match.start', match: 1 });
  await fightItOut(seats);
  const matches = ada.getByRole('region', { name: 'The matches' });
  await matches.waitFor();
  await shows(ada.getByRole('region', { name: 'The stage' }).getByText('Victory:'));
  await screenshot(ada, 'club-match-over');
  await matches.scrollIntoViewIfNeeded();
  await inspect(ada, 'club-matches');
});

test('a keyboard alone accepts sheets, duels and starts a match', async ({ gather, server }) => {
  const party = await gather(chatBattle);
  const seats = await seatAll(server, party, NAMES.slice(0, 3));
  const ada = await party.host();

  await pressByKeys(button(ada, 'Accept all'));
  await button(ada, 'Accept all').waitFor({ state: 'detached' });
  for (const { api } of seats.slice(1))
    await api.send((await api.actions({ offers: true }))[0].command);
  await pressByKeys(button(ada, 'Duel'), { tabs: 2 });
  await pressFocused(ada.getByRole('menuitem', { name: 'Duel Bo' }));
  await button(ada, 'Take it back').waitFor();
  const [{ from, to }] = (await party.api.view()).view.game.challenges;
  await seats[1].api.send({ type: 'duel.accept', character: to, opponent: from });

  const pass = (await seats[1].api.actions()).find(({ command }) => command.type === 'turn.end');
  if (pass) await seats[1].api.send(pass.command);
  await pressByKeys(moveButton(ada, 'Physical attack'));
  await pressFocused(targets(ada).first());
  await targets(ada).first().waitFor({ state: 'detached' });
  await fightItOut(seats);

  await pressByKeys(button(ada, 'Tournament'));
  await pressFocused(ada.getByRole('menuitem', { name: /^Knockout/ }));
  await pressByKeys(button(ada, /^Start .* against/));
  await button(ada, /^Start .* against/).waitFor({ state: 'detached' });
  expect((await party.api.view()).view.game.fight.round).toBe(1);
});
