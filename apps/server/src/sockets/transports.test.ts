import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { chatOf, raceTable, say } from '../testing/race.ts';
import { eventually, tapPlayer, tapSpectator } from '../testing/wire.ts';

describe.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'over %j',
  (transports) => {
    it('the real client reads frames of every length, in order', async () => {
      const { server, gm } = await raceTable();
      const tap = tapPlayer(server, gm, { transports });
      await tap.next('sync');
      await eventually(() => expect(tap.socket.io.engine.transport.name).toBe(transports.at(-1)));

      // These cross both sizes at which a frame's header grows, a byte at a time for the first.
      const notes = Array.from({ length: 100 }, (_, n) => 'x'.repeat(n + 1));
      for (const text of notes) {
        tap.socket.emit('command', {
          id: `${text.length}`,
          command: { type: 'notes.write', text },
        });
      }
      for (const text of notes)
        expect((await tap.next('u'))[1][1].slice(-2)).toEqual(['notes', text]);

      const text = '龍'.repeat(LIMITS.document);
      await gm.send({ type: 'handout.give', title: '🐉', text });
      expect((await tap.next('u'))[2]).toMatchObject([{ body: text }]);
    });
  },
);

it('refuses each bad message from a player by name, and changes nothing', async () => {
  const { server, mara } = await raceTable();
  const tap = tapPlayer(server, mara);
  await tap.next('sync');
  const before = await mara.view();
  const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));

  for (const [message, id, cause] of [
    [['shout', {}], null, /only event/],
    [['command'], null, /expected object/],
    [['command', { command: say('No id') }], null, /^id/],
    [['command', { id: 'x'.repeat(65), command: say('Long id') }], null, /^id/],
    [['command', { id: 'a', command: 7 }], 'a', /^command/],
    [['command', { id: 'b', command: { type: 'seat.rekey' } }], 'b', /no command/],
    [['command', { id: 'c', command: { ...say('Deep'), deep } }], 'c', /nest/],
    [['command', { id: 'd', command: say(Buffer.from('Bytes')) }], 'd', /binary/],
    [['command', { id: 'e', command: say('x'.repeat(LIMITS.commandBytes)) }], 'e', /1 MB/],
  ]) {
    tap.socket.emit(...message);
    expect(await tap.next('answer')).toMatchObject([id, { message: expect.stringMatching(cause) }]);
  }
  expect(await mara.view()).toEqual(before);
});

it.each([
  ['is no socket.io packet', (socket) => socket.io.engine.write('nonsense')],
  ['is too large', (socket) => socket.emit('command', 'x'.repeat(2 * LIMITS.commandBytes))],
  ['keeps coming', (socket) => Array.from({ length: 600 }, () => socket.emit('nudge'))],
])('hangs up on a player whose frame %s, and on nobody else', async (_, misbehave) => {
  const { server, session, mara } = await raceTable();
  const [host, tap] = [await session.connect(), tapPlayer(server, mara)];
  await tap.next('sync');

  misbehave(tap.socket);
  await eventually(() => expect(tap.socket.connected).toBe(false));
  expect(await host.send(say('Carry on'))).toMatchObject({ ok: true });
});

it.each([undefined, 7, { length: 1 }])('turns away a player whose token is %j', async (token) => {
  const { server, session } = await raceTable();
  const tap = tapPlayer(server, { id: session.id, token });
  expect(await tap.next('connect_error')).toMatchObject([
    { code: 'invalid', message: expect.stringContaining('token') },
  ]);
});

it.each(['', 'hello', '{}', '{"token":7}'])('turns away a spectator who says %j', async (first) => {
  const { server, session } = await raceTable();
  const tap = tapSpectator(server, { id: session.id, first });

  expect(await tap.next('bye')).toMatchObject([{ code: 'invalid' }]);
  await tap.next('close');
});

it('takes no command on a spectator’s socket, and shows it only the public view', async () => {
  const { server, session, gm } = await raceTable();
  const tap = tapSpectator(server, gm);
  expect(await tap.next('sync')).toMatchObject([
    { seat: null, ...(await session.spectator.view()) },
  ]);
  expect(JSON.stringify(tap.heard)).not.toContain('notes');

  tap.socket.send(JSON.stringify(['command', { id: 'a', command: say('Boo') }]));
  expect(await tap.next('bye')).toMatchObject([{ code: 'invalid' }]);
  expect(await chatOf(gm)).toEqual([]);
});

it('drops a spectator and a player who stop reading, and serves the rest', async () => {
  const { server, session, gm, mara } = await raceTable();
  const [watcher, player] = [tapSpectator(server, session.spectator), tapPlayer(server, mara)];
  await Promise.all([watcher.next('sync'), player.next('sync')]);
  const host = await session.connect(gm);
  const stalled = [watcher.socket, player.socket.io.engine.transport.ws];
  for (const socket of stalled) socket.pause();

  // The kernel takes some megabytes before anything piles up in the server.
  const long = say('龍'.repeat(LIMITS.message));
  for (
    let sent = 0;
    server.app.counts().players + server.app.counts().spectators > 1;
    sent += 100
  ) {
    expect(sent).toBeLessThan(20_000);
    await Promise.all(Array.from({ length: 100 }, () => host.send(long)));
  }
  expect(host.state.status).toBe('live');
  for (const socket of stalled) socket.terminate();
});

it('keeps a slow reader whose first view is larger than it may fall behind by', async () => {
  const { server, session, gm } = await raceTable();
  const text = '龍'.repeat(LIMITS.document);
  for (let given = 0; given < LIMITS.handouts; given++) {
    await gm.send({ type: 'handout.give', title: 'Lore', text });
  }

  const tap = tapSpectator(server, session.spectator);
  tap.socket.once('open', () => tap.socket.pause());
  await eventually(() => expect(server.app.counts().spectators).toBe(1));
  for (const line of ['One', 'Two', 'Three']) await gm.send(say(line));
  tap.socket.resume();

  const [sync] = await tap.next('sync');
  expect(Buffer.byteLength(JSON.stringify(sync))).toBeGreaterThan(LIMITS.unreadBytes);
  await gm.send(say('Still here?'));
  await eventually(() => expect(JSON.stringify(tap.heard.slice(-3))).toContain('Still here?'));
});
