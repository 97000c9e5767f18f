import { Api, PlayerConnection, SpectatorConnection } from '@roundkeeper/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { FaultyProxy } from '../testing/proxy.ts';
import { chatOf, raceTable, say } from '../testing/race.ts';
import { expectInStep, tapPlayer } from '../testing/wire.ts';

async function behindProxy(faults) {
  const table = await raceTable();
  const proxy = await FaultyProxy.before(table.server.url, faults);

  function through(Kind, { token }) {
    const connection = new Kind({ url: proxy.url, session: table.session.id, token, WebSocket });
    onTestFinished(() => connection.close());
    return connection.ready();
  }
  const play = (seat = table.mara) => through(PlayerConnection, seat);
  const watch = (bearer = table.session.spectator) => through(SpectatorConnection, bearer);
  return { ...table, proxy, play, watch };
}

const texts = ({ state }) => state.feed.map(({ text }) => text);

it.each(['refused', 'stalled', 'muted'])(
  'plays and watches where WebSockets are %s, and again after a drop',
  async (webSockets) => {
    const { proxy, play, watch } = await behindProxy({ webSockets });
    const [player, spectator] = await Promise.all([play(), watch()]);

    expect(await player.send(say('Can you hear me?'))).toMatchObject({ ok: true });
    await spectator.until(() => texts(spectator).includes('Can you hear me?'));
    await player.until(({ crowd }) => crowd === 1);

    proxy.hangUp();
    expect(await player.send(say('And now?'))).toMatchObject({ ok: true });
    await Promise.all([expectInStep(player), expectInStep(spectator)]);
  },
);

it('shows a polling spectator only what is public, even with a GM’s token', async () => {
  const { gm, session, watch } = await behindProxy({ webSockets: 'refused' });
  const spectator = await watch(gm);
  await gm.send({ type: 'notes.write', text: 'The butler did it' });
  await gm.send(say('Carry on'));

  await spectator.until(() => texts(spectator).includes('Carry on'));
  expect(spectator.state).toMatchObject({ seat: null });
  expect(spectator.state.view).toEqual((await session.spectator.view()).view);
});

it('takes no command from a socket that watches, and lets no player’s invite watch', async () => {
  const { server, session, gm } = await raceTable();
  const watchWith = (token) => tapPlayer(server, gm, { auth: { token, watch: true } });

  const tap = watchWith(gm.token);
  await tap.next('sync');
  tap.socket.emit('command', { id: 'a', command: say('Psst') });
  expect(await tap.next('answer')).toMatchObject(['a', { reason: 'read_only' }]);

  const invited = watchWith(session.invites.player);
  expect(await invited.next('connect_error')).toMatchObject([{ reason: 'no_seat' }]);
});

it('tells a polling spectator why a link does not work', async () => {
  const { watch } = await behindProxy({ webSockets: 'refused' });

  await expect(watch({ token: 'wrong' })).rejects.toMatchObject({
    cause: { code: 'unauthorized' },
  });
});

it('is not live from a wake on a dead line until it has caught up', async () => {
  const { gm, proxy, play, watch } = await behindProxy();
  const sleepers = await Promise.all([play(), watch()]);
  proxy.blackHole();
  await gm.send(say('While you slept'));

  for (const sleeper of sleepers) {
    sleeper.reconnect();
    expect(sleeper.state.status).toBe('reconnecting');
    await sleeper.ready();
    expect(texts(sleeper)).toContain('While you slept');
  }
});

it('sends nothing that is overdue, and takes it once under the same id', async () => {
  const { gm, play } = await behindProxy();
  const player = await play();

  const answer = await player.send(say('Late'), 'a', Date.now() - 1);
  expect(answer).toMatchObject({ ok: false, reason: 'send_overdue' });
  expect(await chatOf(gm)).toEqual([]);

  await player.send(say('Late'), 'a');
  await player.send(say('Late'), 'a');
  expect(await chatOf(gm)).toEqual(['Late']);
});

describe.each([
  ['html', 'too_large_for_proxy'],
  ['json', 'too_large_for_proxy'],
  ['reset', 'upload_cut_off'],
])('a proxy that answers a large body with %s', (answer, reason) => {
  const faults = { webSockets: 'refused', bodies: { bytes: 10_000, answer } };
  const notes = { type: 'notes.write', text: 'x'.repeat(15_000) };

  it('is named as the cause, for a picture, an import and a command', async () => {
    const { gm, proxy } = await behindProxy(faults);
    const api = new Api(proxy.url).session(gm.id, gm.token);
    const file = new Blob([Buffer.alloc(200_000)]);

    await expect(api.upload(file)).rejects.toMatchObject({ reason });
    await expect(api.server.import(file)).rejects.toMatchObject({ reason });
    await expect(api.send(notes)).rejects.toMatchObject({ reason });
  });

  it('does not hold up the commands behind a large one', async () => {
    const { gm, play } = await behindProxy(faults);
    const player = await play(gm);

    const answers = await Promise.all([player.send(notes), player.send(say('Next'))]);
    expect(answers).toMatchObject([{ ok: false, reason }, { ok: true }]);
  });
});

it('does not blame the size of an upload when the server is down', async () => {
  const { proxy } = await behindProxy({ down: true, bodies: { bytes: 10, answer: 'reset' } });
  const upload = new Api(proxy.url).import(new Blob([Buffer.alloc(200_000)]));

  await expect(upload).rejects.toMatchObject({ reason: 'server_unreachable' });
});
