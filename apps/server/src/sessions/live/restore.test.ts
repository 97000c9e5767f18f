import { checkDice } from '@roundkeeper/rules/record';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { importInto } from '../../record/testing.ts';
import { copyAndClose } from '../../store/index.ts';
import { openBackup, openEngine, openEngineReadOnly } from '../../store/open.ts';
import { scratchStorage } from '../../store/testing.ts';
import { fixture, jsonFixture } from '../../testing/fixtures.ts';
import { TestSession } from '../../testing/index.ts';
import { chatOf, raceTable, say, serve } from '../../testing/race.ts';
import { eventually } from '../../testing/wire.ts';
import { hmac } from '../index.ts';

const copy = (source, storage) => copyAndClose(source, () => openEngine(storage), false);

/** Takes a backup, and gives the way to restore it: onto a new server, unless one is named. */
async function backUp({ storage }) {
  const backup = await scratchStorage('');
  onTestFinished(backup.remove);
  await copy(await openEngineReadOnly(storage), backup);

  return async (onto) => {
    const server = onto ?? (await serve());
    await copy(await openEngineReadOnly(backup), server.storage);
    return server;
  };
}

/** Ten d20s from each of the next five seeds, open and secret. */
async function futureDice(gm) {
  const throws = [];
  for (let seed = 0; seed < 5; seed++) {
    for (const secret of [false, true]) {
      const { feed } = await gm.send({ type: 'dice.roll', notation: '10d20', secret });
      throws.push(feed[0].rolls[0].faces.join());
      await gm.send({ type: 'dice.reveal', secret });
    }
  }
  return throws;
}

async function checked(reader) {
  return checkDice([Buffer.from(await (await reader.export()).arrayBuffer())], { hmac });
}

describe('the dice after a restore', () => {
  it('were foretold neither by the original nor by another restore', async () => {
    const { server, session, gm } = await raceTable();
    const restore = await backUp(server);

    const seen = [await futureDice(gm)];
    for (const copy of [await restore(), await restore()]) {
      seen.push(await futureDice(session.on(copy).host));
    }
    expect(new Set(seen.flat()).size).toBe(30);
  });

  it('can be checked from before the backup on, and the session imported', async () => {
    const { server, session, gm, mara } = await raceTable();
    await mara.send({ type: 'dice.roll', notation: 'd20' });
    await gm.send({ type: 'dice.roll', notation: 'd20', secret: true });

    const once = await (await backUp(server))();
    await session.on(once).host.send({ type: 'dice.roll', notation: 'd20' });
    const unopened = await (await backUp(once))();
    const { host, spectator } = session.on(await (await backUp(unopened))());

    const sound = { failures: [], unchecked: 0, restores: 2 };
    expect(await checked(host)).toMatchObject({ ...sound, checked: 3 });
    expect(await checked(spectator)).toMatchObject({ ...sound, checked: 2 });

    const imported = await importInto(server, await host.export());
    expect((await imported.host.view()).view.table.restore.settled).toBe(true);
  });

  it.each(['overlord', 'aym', 'ld50'])('are new in a backup of %s by 1.0.0', async (game) => {
    const { created } = await jsonFixture(1, `${game}.expected.json`);
    const seen = [];
    for (const server of [await serve(), await serve()]) {
      await copy(await openBackup(fileURLToPath(fixture(1, 'roundkeeper.db'))), server.storage);
      const { host } = new TestSession(server, created);
      expect(await checked(host)).toMatchObject({ failures: [], unchecked: 0, restores: 1 });
      expect((await host.invites()).spectator).toBe(created.invites.spectator);
      seen.push(...(await futureDice(host)));
    }
    expect(new Set(seen).size).toBe(20);
  });
});

it('tells the table of a restore once, and answers a resend from before it', async () => {
  const { server, session, gm } = await raceTable();
  const answer = await gm.send(say('Before'), 'once');
  const restored = await (await backUp(server))();
  const { host, spectator } = session.on(restored);

  expect(await host.send(say('Before'), 'once')).toEqual(answer);
  await restored.restart();
  const { entries } = await spectator.feed({ search: 'restored backup' });
  expect(entries).toHaveLength(1);
});

it('lets no server write from what it held before the restore', async () => {
  const { server, session, gm } = await raceTable({
    tickMs: 1e6,
    wrapStore: (store) => ({ ...store, listen: () => () => {} }),
  });
  const restore = await backUp(server);
  await gm.send(say('Lost'));

  // With the restore's own row, the log is just as long as the one in memory.
  await server.store.deleteSession(session.id);
  await restore(server);
  await session.on(await server.sibling()).host.view();

  await expect(gm.send(say('Later'), 'later')).rejects.toMatchObject({ status: 503 });
  expect(await chatOf(gm)).toEqual([]);
  await gm.send(say('Later'), 'later');
  expect(await chatOf(gm)).toEqual(['Later']);
});

describe('renewing the links', () => {
  it('shuts out a removed GM and every invite so far, and lets a player return', async () => {
    const { server, session, gm, mara } = await raceTable();
    const rogue = await session.join('Rogue');
    await gm.send({ type: 'seat.promote', seat: rogue.seat, gm: true });
    const restore = await backUp(server);
    await gm.send({ type: 'seat.remove', seat: rogue.seat });
    for (const invite of ['player', 'spectator']) {
      await gm.send({ type: 'table.replaceInvite', invite });
    }
    const later = await gm.invites();

    const restored = await restore();
    const table = session.on(restored);
    const connection = await table.connect(rogue);
    await expect(table.as(rogue.token).renewLinks()).rejects.toMatchObject({ reason: 'host_only' });
    const { token, invites } = await table.host.renewLinks();

    const old = [gm.token, mara.token, rogue.token];
    for (const key of [...old, ...Object.values(session.invites), ...Object.values(later)]) {
      await expect(table.as(key).info()).rejects.toMatchObject({ status: 401 });
    }
    await eventually(() => expect(connection.state.status).toBe('closed'));

    const asking = { invite: invites.player, seat: mara.seat };
    const back = await restored.api.askToReturn(session.id, asking);
    const [id] = Object.keys((await table.as(token).view()).view.table.returns);
    await table.as(token).send({ type: 'return.answer', id, approve: true });
    expect(await table.as(back.token).info()).toMatchObject({ seat: mara.seat });
  });
});
