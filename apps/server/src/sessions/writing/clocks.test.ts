import { monotonicNow } from '@roundkeeper/client';
import { race } from '@roundkeeper/rules/testing';
import { expect, it } from 'vitest';
import { Faults } from '../../testing/faults.ts';
import { firstMove, raceTable } from '../../testing/race.ts';
import { eventually } from '../../testing/wire.ts';

/** Each runner's first three moves are made for it, after a short wait of this kind. */
function hurried(kind) {
  const waits = (view) =>
    Object.values(view.characters)
      .filter(({ moves }) => moves < 3)
      .map(({ id, moves }) => ({ id: `${id}.${moves}`, kind, seconds: 0.05, on: [id] }));
  return { waits };
}

const movesOf = ({ view }) => Object.values(view.game.characters)[0].moves;

it('makes the move that a deadline stands for', async () => {
  const { session } = await raceTable({ rules: hurried('deadline') });
  const spectator = await session.watch();

  const { feed } = await spectator.until((state) => movesOf(state) === 3);
  expect(feed.filter(({ kind }) => kind === 'move')).toHaveLength(3);
});

it('shows the time left, stops it in a pause, and starts it anew after a restart', async () => {
  const { server, session, gm, mara } = await raceTable();
  const player = await session.connect(mara);
  const [[id, ends]] = Object.entries(player.state.clocks);
  expect(ends).toBeLessThanOrEqual(monotonicNow() + 90_000);

  await gm.send({ type: 'table.pause' });
  await player.until(({ clocks }) => !(id in clocks));
  await gm.send({ type: 'table.resume' });
  await player.until(({ clocks }) => id in clocks);

  const stoppedAt = monotonicNow();
  await server.restart();
  await player.until(({ clocks }) => clocks[id] >= stoppedAt + 90_000);
  expect(await player.send(await firstMove(mara))).toMatchObject({ ok: true });
  await player.until(({ clocks }) => !(id in clocks) && Object.keys(clocks).length === 1);
});

it('keeps automatic moves waiting while only spectators are there', async () => {
  const { server } = await raceTable({ rules: hurried('automatic') });
  const session = await server.create({ game: 'race', demo: true, houseRules: { length: 100 } });
  const spectator = await session.watch();
  expect(spectator.state.clocks).toEqual({});
  expect(movesOf(spectator.state)).toBe(0);

  await session.connect();
  await spectator.until((state) => movesOf(state) === 3);
});

it('shows a hidden character’s clock to the GM alone', async () => {
  const waits = (view) =>
    Object.keys(view.characters).map((id) => ({ id, kind: 'deadline', seconds: 90, on: [id] }));
  const { session, mara } = await raceTable({ rules: { waits } });
  const gm = await session.connect();
  await gm.send({ type: 'runner.enter', name: 'Fox', hidden: true });

  await gm.until(({ clocks }) => Object.keys(clocks).length === 2);
  expect(Object.keys((await session.connect(mara)).state.clocks)).toHaveLength(1);
  expect(Object.keys((await session.watch()).state.clocks)).toHaveLength(1);
});

it('tries a lapse again that the store could not take', async () => {
  const faults = new Faults();
  let seconds = 90;
  const waits = (view) => race.waits(view).map((wait) => ({ ...wait, seconds }));
  const { server, gm } = await raceTable({
    rules: { waits },
    wrapStore: faults.wrapStore,
    tickMs: 20,
  });

  await server.restart();
  seconds = 0.02;
  faults.appends = 'refused';
  faults.commits.length = 0;
  expect(movesOf(await gm.view())).toBe(0);
  await eventually(() => expect(faults.commits.length).toBeGreaterThan(1));

  faults.appends = 'stored';
  await eventually(async () => expect(movesOf(await gm.view())).toBeGreaterThan(0));
});
