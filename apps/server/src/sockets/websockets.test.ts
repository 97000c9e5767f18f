import { PlayerConnection } from '@roundkeeper/client';
import { HEARTBEAT_MS, LIMITS } from '@roundkeeper/protocol';
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { chatOf, raceTable, say } from '../testing/race.ts';
import { eventually, expectInStep, tapSpectator, tapWebSocket } from '../testing/wire.ts';

const frameOf = (id, command) => JSON.stringify(['command', { id, command }]);

async function seated(options) {
  const table = await raceTable();
  const tap = tapWebSocket(table.server, 'play', table.mara, options);
  await tap.next('sync');
  return { ...table, tap };
}

it('answers a command with its update, and a resend with the first answer', async () => {
  const { tap, gm } = await seated();

  tap.socket.send(frameOf('a', say('Ready')));
  const [rev, , , id] = await tap.next('u');
  tap.socket.send(frameOf('a', say('Ready')));

  expect(id).toBe('a');
  expect(await tap.next('answer')).toMatchObject(['a', { rev }]);
  expect(await chatOf(gm)).toEqual(['Ready']);
});

it('refuses each bad message by name, and stays open', async () => {
  const { tap } = await seated();

  for (const [frame, id, reason] of [
    ['[]', null, 'no_such_event'],
    ['["shout",{}]', null, 'no_such_event'],
    [frameOf('a', say('x'.repeat(LIMITS.commandBytes))), 'a', 'body_too_large'],
  ]) {
    tap.socket.send(frame);
    expect(await tap.next('answer')).toMatchObject([id, { reason }]);
  }
});

it.each(['nonsense', '{"id":"a"}'])(
  'hangs up on a seat that says %j, and says why',
  async (frame) => {
    const { server, tap } = await seated();

    tap.socket.send(frame);
    expect(await tap.next('bye')).toMatchObject([{ reason: 'bad_frame' }]);
    expect(server.app.counts().players).toBe(0);
  },
);

it('closes a socket whose frame is too large to read', async () => {
  const { tap } = await seated();

  tap.socket.send('x'.repeat(2 * LIMITS.commandBytes + 1));
  expect(await tap.next('close')).toEqual([1009]);
});

it('takes nothing from a seat that speaks before its sync', async () => {
  const { server, gm, mara } = await raceTable();
  const tap = tapWebSocket(server, 'play', mara);
  tap.socket.on('open', () => tap.socket.send(frameOf('a', say('Too soon'))));

  expect(await tap.next('bye')).toMatchObject([{ reason: 'bad_hello' }]);
  await tap.next('close');
  expect(await chatOf(gm)).toEqual([]);
  expect(server.app.counts().players).toBe(0);
});

it('serves on when a crowd hangs up in the middle of its handshakes', async () => {
  const { server, session } = await raceTable();
  const { hostname, port } = new URL(server.url);
  const request = `GET /api/sessions/${session.id}/play HTTP/1.1\r\nHost: ${hostname}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`;
  const crowd = Array.from({ length: 100 }, () => connect(port, hostname).on('error', () => {}));
  await Promise.all(crowd.map((socket) => once(socket, 'connect')));

  for (const socket of crowd) socket.write(request);
  await Promise.any(crowd.map((socket) => once(socket, 'data')));
  for (const socket of crowd) socket.resetAndDestroy();

  expect(await (await session.connect()).send(say('Still here'))).toMatchObject({ ok: true });
});

it('plays by socket.io where there is no WebSocket of the platform’s', async () => {
  const { server, session, mara } = await raceTable();
  vi.stubGlobal('WebSocket', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const player = new PlayerConnection({ url: server.url, session: session.id, token: mara.token });
  onTestFinished(() => player.close());

  expect(await player.send(say('Ready'))).toMatchObject({ ok: true });
  await expectInStep(player);
});

describe('at a quiet table', () => {
  async function quietTable(options) {
    const { server, session, mara } = await raceTable();
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => vi.useRealTimers());

    const player = tapWebSocket(server, 'play', mara, options);
    const spectator = tapSpectator(server, session.spectator, options);
    await Promise.all([player.next('sync'), spectator.next('sync')]);
    return { server, player, spectator };
  }

  it('shows everybody that the line is up, and keeps a seat that answers pings', async () => {
    const { server, player, spectator } = await quietTable();

    for (let beat = 0; beat < 3; beat++) {
      vi.advanceTimersByTime(HEARTBEAT_MS);
      await Promise.all([player.next('beat'), spectator.next('beat')]);
      // The server has read the seat's pong once it answers a ping that followed.
      player.socket.ping();
      await once(player.socket, 'pong');
    }
    expect(server.app.counts()).toMatchObject({ players: 1, spectators: 1 });
  });

  it('drops a seat that has fallen silent, but no spectator', async () => {
    const { server } = await quietTable({ autoPong: false });

    vi.advanceTimersByTime(2 * HEARTBEAT_MS);
    await eventually(() =>
      expect(server.app.counts()).toMatchObject({ players: 0, spectators: 1 }),
    );
  });
});
