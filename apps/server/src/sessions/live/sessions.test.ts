import { expect, it } from 'vitest';
import { SNAPSHOT_EVERY } from '../../log/index.ts';
import { Faults } from '../../testing/faults.ts';
import { chatOf, firstMove, raceTable, say } from '../../testing/race.ts';
import { eventually, expectInStep, tapPlayer } from '../../testing/wire.ts';
import { describeSession, issueGmLink } from './recovery.ts';

async function longSession(setup) {
  const table = await raceTable(setup);
  const player = await table.session.connect(table.mara);
  await Promise.all(Array.from({ length: SNAPSHOT_EVERY }, (_, n) => player.send(say(`${n}`))));
  await player.send(await firstMove(table.mara));
  player.close();

  await eventually(async () =>
    expect(await table.server.store.snapshot(table.session.id)).toBeDefined(),
  );
  return table;
}

it('lets an idle session go, and brings it back the same', async () => {
  const { server, gm } = await raceTable({ tickMs: 10, idleMs: 500 });
  const before = await gm.view();

  await eventually(() => expect(server.app.counts().sessions).toBe(0));
  expect(await gm.view()).toEqual(before);
});

it('opens from its last snapshot, and reads no row before it', async () => {
  const read = [];
  const wrapStore = (store) => ({
    ...store,
    rowsAfter: (id, after, limit) => (read.push(after), store.rowsAfter(id, after, limit)),
  });
  const { server, gm } = await longSession({ wrapStore });
  const before = await gm.view();
  await server.restart();
  read.length = 0;

  expect(await gm.view()).toEqual(before);
  expect(Math.min(...read)).toBe(SNAPSHOT_EVERY);
});

it.each([
  ['is cut short', (state) => state.slice(0, 100)],
  ['is something else', () => 'null'],
  ['has lost its table', (state) => JSON.stringify({ ...JSON.parse(state), table: {} })],
])('rebuilds a snapshot that %s', async (_, damage) => {
  const { server, session, gm } = await longSession();
  const before = await gm.view();
  const good = await server.store.snapshot(session.id);
  await server.store.saveSnapshot(session.id, { ...good, state: damage(good.state) });
  await server.restart();

  expect(await gm.view()).toEqual(before);
  expect(await server.store.snapshot(session.id)).toEqual(good);
});

it('says that a session is damaged, and serves the others', async () => {
  const { server, session, gm } = await raceTable();
  const other = await server.create({ game: 'race' });
  const [last] = await server.store.rowsBefore(session.id, Infinity, 1, 'gm');
  const row = { ...last, seq: last.seq + 1, key: 'bad', events: [{ type: 'runner.moved' }] };
  await server.store.append([{ session: session.id, rows: [row] }]);
  await server.restart();

  await expect(gm.view()).rejects.toMatchObject({ code: 'damaged' });
  await expect(session.connect()).rejects.toHaveProperty('cause.reason', 'session_damaged');
  await other.host.send(say('Fine here'));
  expect(await chatOf(other.host)).toEqual(['Fine here']);
});

it('undoes to before a snapshot, and strikes the move out of every open feed', async () => {
  const { session, gm, mara } = await longSession();
  const [player, spectator] = [await session.connect(mara), await session.watch()];
  const { entries } = await gm.feed({ limit: 500 });

  await gm.send({ type: 'rewind.to', entry: entries.find(({ text }) => text === '5').id });

  for (const connection of [player, spectator]) {
    await expectInStep(connection);
    expect(connection.state.feed.find(({ kind }) => kind === 'move').voided).toBe(true);
    expect(Object.values(connection.state.view.game.characters)).toMatchObject([{ distance: 0 }]);
  }
});

it('stores and answers what it has in hand before it stops', async () => {
  const faults = new Faults();
  const { server, mara } = await raceTable({ wrapStore: faults.wrapStore });
  const tap = tapPlayer(server, mara);
  await tap.next('sync');

  const release = faults.hold();
  faults.commits.length = 0;
  tap.socket.emit('command', { id: 'last', command: say('Last words') });
  await eventually(() => expect(faults.commits).toHaveLength(1));
  const stopped = server.stop();
  await eventually(() =>
    expect(server.api.json('/healthz')).rejects.toMatchObject({ status: 503 }),
  );
  release();
  await stopped;

  expect(await tap.next('bye')).toMatchObject([{ code: 'unavailable' }]);
  expect((await tap.next('u')).at(-1)).toBe('last');
  await server.start();
  expect(await chatOf(mara)).toEqual(['Last words']);
});

it('closes the sockets of a trial that has expired, and keeps other sessions', async () => {
  const { server, gm } = await raceTable();
  const trial = await server.create({ game: 'race', trial: true });
  const player = await trial.connect();

  await server.store.sweep(Date.now() + 1_000);

  const { problem } = await player.until(({ status }) => status === 'closed');
  expect(problem.code).toBe('not_found');
  expect(await gm.info()).toMatchObject({ access: 'seat' });
});

it('keeps a trial for good once somebody else has joined it', async () => {
  const { server } = await raceTable();
  const trial = await server.create({ game: 'race', trial: true });
  const friend = await trial.join('Theo');

  await server.store.sweep(Date.now() + 1_000);

  expect((await friend.view()).view.table.trial).toBe(false);
});

it('keeps a trial for good once its player asks', async () => {
  const { server } = await raceTable();
  const trial = await server.create({ game: 'race', trial: true });
  await trial.host.send({ type: 'table.keep' });

  await server.store.sweep(Date.now() + 1_000);

  expect(await server.store.session(trial.id)).toMatchObject({ trial: false });
  expect((await trial.host.view()).view.table.trial).toBe(false);
});

it('lets whoever has the store recover the GM’s seat while the server runs', async () => {
  const { server } = await raceTable();
  const session = await server.create({ game: 'ld50', name: 'Friday' });
  const old = await session.connect();

  expect(await describeSession(server.store, session.id)).toEqual({ name: 'Friday' });
  const [path, token] = (await issueGmLink(server.store, session.id)).split('#');

  expect(path).toBe(`/s/${session.id}`);
  await session.as(token).send(say('Found my keys'));
  await old.until(({ status }) => status === 'closed');
  await expect(session.host.view()).rejects.toMatchObject({ status: 401 });
});
