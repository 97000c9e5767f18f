import { SpectatorConnection } from '@roundkeeper/client';
import { checkDice } from '@roundkeeper/rules/record';
import { portableHmac } from '@roundkeeper/rules/dice';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startCluster } from './cluster.ts';
import { chatOf, chatter, eventually, openTable, say, sit } from './fixtures.ts';

function watch(url, session, token) {
  const spectator = new SpectatorConnection({ url, session, token, WebSocket });
  onTestFinished(() => spectator.close());
  return spectator.ready();
}

async function expectFresh(connection) {
  await eventually(async () => expect(connection.state).toMatchObject(await connection.api.view()));
}

it('keeps the players of a table on one process, long polling included', async () => {
  const cluster = await startCluster();
  const players = () => Promise.all(cluster.members.map((member) => member.gauge('players')));
  const { id, token, invites } = await openTable(cluster);
  const guest = await cluster.api.join(id, { invite: invites.player, name: 'Bo' });

  await sit(cluster.url, id, token);
  await sit(cluster.url, id, guest.token);
  const polling = io(cluster.url, {
    transports: ['polling'],
    query: { session: id },
    auth: { token },
  });
  onTestFinished(() => polling.close());
  await new Promise((resolve) => polling.once('sync', resolve));
  expect((await players()).sort()).toEqual([0, 0, 3]);

  for (let table = 0; table < 40; table++) {
    const other = await openTable(cluster);
    await sit(cluster.url, other.id, other.token);
  }
  expect(await players()).not.toContain(0);
});

it('loses no action to a rolling restart', async () => {
  const cluster = await startCluster();
  const tables = await Promise.all(
    [1, 2, 3, 4].map(async () => {
      const { id, token, invites, gm } = await openTable(cluster);
      const player = await sit(cluster.url, id, token);
      const spectator = await watch(cluster.url, id, invites.spectator);
      return { gm, player, spectator, talk: chatter(player, id) };
    }),
  );

  async function playGoesOn() {
    for (const { talk } of tables) {
      const before = talk.said.length;
      await eventually(() => expect(talk.said.length).toBeGreaterThan(before + 3));
    }
  }

  for (const member of cluster.members) {
    await playGoesOn();
    expect(await member.stop()).toBe(0);
    await playGoesOn();
    await member.startAgain();
  }

  for (const { gm, player, spectator, talk } of tables) {
    const said = await talk.stop();
    await eventually(async () => expect(await chatOf(gm)).toEqual(said));
    await expectFresh(player);
    await expectFresh(spectator);
  }
});

it('keeps one table right when it is spread over every process', async () => {
  const cluster = await startCluster();
  const [one, two, three] = cluster.members;
  const { id, token, seat, invites, gm } = await openTable(one);
  const bo = await two.api.join(id, { invite: invites.player, name: 'Bo' });
  const cy = await three.api.join(id, { invite: invites.player, name: 'Cy' });
  const players = [
    await sit(one.url, id, token),
    await sit(two.url, id, bo.token),
    await sit(three.url, id, cy.token),
  ];
  const crowd = await Promise.all(
    cluster.members.map(({ url }) => watch(url, id, invites.spectator)),
  );

  for (const { state } of players) expect(state.status).toBe('live');
  for (const player of players) {
    await eventually(() => expect(player.state.crowd).toBe(3));
    await eventually(() =>
      expect(player.state.online.toSorted()).toEqual([seat, bo.seat, cy.seat].sort()),
    );
  }

  const roll = { type: 'dice.roll', notation: '2d20' };
  const rolls = await Promise.all(
    players.flatMap((player) => Array.from({ length: 10 }, () => player.send(roll))),
  );
  expect(rolls.filter(({ ok }) => !ok)).toEqual([]);

  const [{ command }] = await gm.actions();
  const taps = await Promise.allSettled(
    cluster.members.map(({ api }) => api.session(id, token).send(command)),
  );
  expect(taps.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);

  await players[1].send({ type: 'dice.reveal' });
  const file = await three.api.session(id, token).export();
  const report = await checkDice(file.stream(), { hmac: portableHmac });
  expect(report).toMatchObject({ failures: [], unchecked: 0 });
  expect(report.checked).toBeGreaterThanOrEqual(30);
  for (const connection of [...players, ...crowd]) await expectFresh(connection);

  await gm.send({ type: 'seat.remove', seat: cy.seat });
  await expect(players[2].api.send(say('Still here?'))).rejects.toMatchObject({ status: 401 });
  await eventually(() => expect(players[2].state.status).toBe('closed'));

  await gm.delete();
  for (const connection of [...players, ...crowd]) {
    await eventually(() => expect(connection.state.status).toBe('closed'));
  }
});

it('runs each clock once though every process holds it, and though one dies', async () => {
  const { members } = await startCluster();
  const { id, token } = await openTable(members[0]);
  const [, , gm] = await Promise.all(members.map(({ url }) => sit(url, id, token)));
  const characters = Object.keys(gm.state.view.game.characters);
  const order = async (command) => expect(await gm.send(command)).toMatchObject({ ok: true });

  /** A clock that ran twice would make the next row follow at once. A timer is never early. */
  async function expectTwoLapses(seconds) {
    const times = [];
    const stop = gm.onEntries(([entry]) => times.push(entry.at));
    await eventually(() => expect(times.length).toBeGreaterThan(1));
    stop();
    expect(times[1] - times[0]).toBeGreaterThan(seconds * 900);
  }

  await order({ type: 'combatants.set', characters, to: { automatic: true } });
  await expectTwoLapses(3);

  await order({ type: 'combatants.set', characters, to: { automatic: false } });
  await order({ type: 'table.agree', timed: true });
  await order({ type: 'turn.limit', seconds: 5 });
  await members[0].kill();
  await expectTwoLapses(5);
  await expectFresh(gm);
});
