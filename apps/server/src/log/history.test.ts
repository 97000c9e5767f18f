import { GAMES } from '@roundkeeper/rules/games';
import { expect, it } from 'vitest';
import { importInto } from '../record/testing.ts';
import { raceTable, serve } from '../testing/race.ts';
import { openLog, SessionLog, SNAPSHOT_EVERY } from './index.ts';
import { storedText } from './testing.ts';

const UNDO = { type: 'rewind.undo' };

function sendAll(socket, commands) {
  return Promise.all(commands.map((command) => socket.send(command)));
}

function enter(count) {
  return Array.from({ length: count }, (_, n) => ({ type: 'runner.enter', name: `Runner ${n}` }));
}

it('stores an undo in a row that does not grow with the undos before it', async () => {
  const { server, session } = await raceTable();
  const socket = await session.connect();
  await sendAll(
    socket,
    enter(150).flatMap((command) => [command, UNDO]),
  );

  const rows = await server.store.rowsAfter(session.id, 0, 500);
  const undos = rows.filter(({ events }) => events[0].type === 'rewind.done');
  const sizes = undos.map(({ events }) => JSON.stringify(events).length);
  expect(undos).toHaveLength(150);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(5);
});

it('opens a log whose undos reach far back by reading few of its rows', async () => {
  let rowsRead = 0;
  const wrapStore = (store) => ({
    ...store,
    rowsAfter: (...query) =>
      store.rowsAfter(...query).then((rows) => ((rowsRead += rows.length), rows)),
  });
  const { server, session, gm } = await raceTable({ wrapStore });
  const socket = await session.connect();
  const pace = { type: 'rules.change' };
  const lengths = Array.from({ length: 3 * SNAPSHOT_EVERY }, (_, n) => 30 + (n % 60));
  await sendAll(
    socket,
    lengths.map((length) => ({ ...pace, rules: { length } })),
  );
  await sendAll(socket, Array(2.5 * SNAPSHOT_EVERY).fill(UNDO));

  const before = await gm.view();
  expect(before.view.game.rules.length).toBe(lengths.at(-2.5 * SNAPSHOT_EVERY - 1));

  await server.restart();
  rowsRead = 0;
  expect(await gm.view()).toEqual(before);
  expect(rowsRead).toBeLessThan(4 * SNAPSHOT_EVERY);

  const copy = await importInto(server, await gm.export());
  expect((await copy.host.view()).view.game).toEqual(before.view.game);
});

it('stores a sheet once, and loads it as one object, however many foes and undos hold it', async () => {
  const server = await serve();
  const { id, host } = await server.create({ game: 'aym' });
  const sheet = { name: 'Giant', role: 'caster', class: 'Plugh' };
  await host.send({ type: 'foes.add', foes: [{ sheet, count: 250 }] });
  for (const type of ['rewind.undo', 'rewind.redo', 'rewind.undo', 'rewind.redo']) {
    await host.send({ type });
  }

  expect((await storedText(server, id)).match(/Plugh/g)).toHaveLength(1);
  expect((await (await host.export()).text()).match(/Plugh/g)).toHaveLength(1);

  const { session } = await openLog(new SessionLog(server.store, id, GAMES.get('aym')));
  const sheets = Object.values(session.game.characters).map(({ sheet }) => sheet);
  expect([sheets.length, new Set(sheets).size]).toEqual([250, 1]);
});
