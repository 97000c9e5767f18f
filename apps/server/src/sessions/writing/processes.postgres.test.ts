import { race } from '@roundkeeper/rules/testing';
import { describe, expect, it } from 'vitest';
import { Faults } from '../../testing/faults.ts';
import { chatOf, firstMove, raceTable, say } from '../../testing/race.ts';
import { expectInStep } from '../../testing/wire.ts';

const NEVER = 2 ** 30;

/** One session on two servers. Unless a test says otherwise, only notifications keep them in step. */
async function twoServers(setup) {
  const table = await raceTable({ tickMs: NEVER, ...setup });
  const far = table.session.on(await table.server.sibling());
  await far.host.view();
  return { ...table, near: table.session, far, farMara: far.as(table.mara.token) };
}

it('takes both servers’ commands, each once and in its sender’s order', async () => {
  const { near, far, gm, mara } = await twoServers();
  const seats = [await near.connect(gm), await far.connect(mara)];
  const spectators = [await near.watch(), await far.watch()];
  const lines = (who) => Array.from({ length: 40 }, (_, n) => `${who} ${n}`);

  await Promise.all(
    seats.map(async (seat, who) => {
      for (const line of lines(who)) {
        await Promise.all([
          seat.send(say(line)),
          seat.send({ type: 'chat.whisper', text: line, to: who ? undefined : mara.seat }),
        ]);
      }
    }),
  );

  const chat = await chatOf(gm);
  for (const who of [0, 1]) expect(chat.filter((line) => line.startsWith(who))).toEqual(lines(who));
  for (const connection of [...seats, ...spectators]) await expectInStep(connection);
});

it('takes one of a move sent to both at once, and answers a resend on either', async () => {
  const { mara, farMara } = await twoServers();
  const run = await firstMove(mara);
  const [here, there] = await Promise.all([mara.send(run, 'one'), farMara.send(run, 'one')]);
  expect(there).toEqual(here);

  const next = await firstMove(farMara);
  const tries = await Promise.allSettled([mara.send(next), farMara.send(next)]);
  expect(tries.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual(['ok', 'stale']);
});

it('shows who is online, and every spectator, on both', async () => {
  const { near, far, gm, mara } = await twoServers();
  const [host, player] = [await near.connect(gm), await far.connect(mara)];
  await Promise.all([near.watch(), far.watch(), far.watch()]);

  for (const seat of [host, player]) {
    await seat.until(({ online, crowd }) => online.length === 2 && crowd === 3);
  }
  (await near.connect(mara)).close();
  player.close();
  const { online } = await host.until(({ online }) => online.length === 1);
  expect(online).toEqual([gm.seat]);
});

it('closes a removed seat’s socket, and a deleted session’s, on the other server', async () => {
  const { far, gm, mara } = await twoServers();
  const [player, spectator] = [await far.connect(mara), await far.watch()];
  const closed = ({ status }) => status === 'closed';

  await gm.send({ type: 'seat.remove', seat: mara.seat });
  expect((await player.until(closed)).problem.code).toBe('unauthorized');
  await gm.delete();
  expect((await spectator.until(closed)).problem.code).toBe('not_found');
});

it('lets each deadline lapse once, though both run its clock', async () => {
  const waits = (view) =>
    race.waits(view).flatMap((wait) => (wait.id.endsWith('.10') ? [] : { ...wait, seconds: 0.03 }));
  const { far } = await twoServers({ rules: { waits } });
  const spectator = await far.watch();

  await spectator.until(({ view }) => Object.values(view.game.characters)[0].moves === 10);
  await expectInStep(spectator);
  expect(spectator.state.feed.filter(({ kind }) => kind === 'move')).toHaveLength(10);
});

describe('a server that misses notifications', () => {
  async function deafServers(tickMs = NEVER) {
    const faults = new Faults();
    faults.missesSignals = true;
    return twoServers({ wrapStore: faults.wrapStore, tickMs });
  }

  it('reads, admits and refuses only after it has checked the head', async () => {
    const { near, far, mara, farMara } = await deafServers();

    await mara.send(say('One'));
    expect(await farMara.view()).toEqual(await mara.view());

    await mara.send(await firstMove(mara));
    await farMara.send(await firstMove(mara));

    const theo = await near.join('Theo');
    expect((await far.connect(theo)).state.seat).toBe(theo.seat);
  });

  it('takes nothing from a seat that was removed elsewhere', async () => {
    const { gm, mara, farMara } = await deafServers();
    await gm.send({ type: 'seat.remove', seat: mara.seat });

    await expect(farMara.send(say('Still here'))).rejects.toMatchObject({ status: 401 });
    expect(await chatOf(gm)).toEqual([]);
  });

  it('catches its sockets up by itself', async () => {
    const { far, mara } = await deafServers(50);
    const spectator = await far.watch();
    await mara.send(say('Anybody?'));

    const { feed } = await spectator.until(({ feed }) => feed.at(-1).kind === 'chat');
    expect(feed.at(-1).text).toBe('Anybody?');
  });
});
